#include "app/help/manualwindow.h"
#include "app/preview/gamepalette.h"
#include "app/preview/previewpane.h"
#include "app/preview/screenview.h"
#include "app/shell/theme.h"
#include "app/start/recentfiles.h"
#include "app/widgets/icons.h"
#include "core/base/limits.h"
#include "core/edits/moving.h"
#include "tests/support/driving.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QSplitter>
#include <QStatusBar>
#include <QTest>
#include <QTranslator>

using namespace itomaki;
using namespace itomaki::testing;

namespace {

void retitle(MainWindow &window, const QString &title)
{
    window.session().visit({window.session().item().file(), "mystery"});
    auto *input = visibleChild<QLineEdit>(window, "mystery/name");
    QVERIFY(input);
    input->selectAll();
    input->insert(title);
    emit input->textEdited(input->text());
}

} // namespace

class TestShell : public QObject
{
    Q_OBJECT

private slots:
    void init() { isolateUser(); }

    void fromNewToExport()
    {
        const Folder folder;
        const Folder game;
        const auto window = openWindow();
        {
            const Dialogs dialogs({[&folder](QDialog &dialog) {
                QTest::keyClicks(dialog.findChild<QLineEdit *>("title"), "Low Tide");
                dialog.findChild<QLineEdit *>("folder")->setText(folder.path());
                click(dialog, "boss");
                click(dialog, "Create");
            }});
            click(*window, "newButton");
        }
        auto *author = visibleChild<QLineEdit>(*window, "mystery/author");
        author->selectAll();
        QTest::keyClicks(author, "A Writer");
        trigger(*window, "save");
        QVERIFY(!window->isWindowModified());
        {
            const Dialogs dialogs({Dialogs::share("toFolder"), Dialogs::choose(game.path()), Dialogs::press("OK")});
            trigger(*window, "share");
        }
        QCOMPARE(game.contents("mystery"), folder.contents());
        QVERIFY(game.read("mystery/low_tide.ito").contains("author=\"A Writer\""));
    }

    void theExampleIsOneClickAway()
    {
        const auto window = openWindow();
        QVERIFY(!window->findChild<QAction *>("save")->isEnabled());
        click(*window, "exampleButton");
        QVERIFY(window->windowTitle().contains("SILKEN"));
        QCOMPARE(window->preview().shownScreen().kind, ScreenKind::Intro);
        QVERIFY(!window->isWindowModified());
    }

    void asksBeforeLosingChanges()
    {
        const Folder folder;
        const auto window = openWindow(folder.writeTemplate("short"));
        retitle(*window, "<b>A & B[*]");
        {
            const Dialogs dialogs({Dialogs::press("Cancel", "<b>A & B[*]")});
            QVERIFY(!window->close());
        }
        const Dialogs dialogs({Dialogs::press("Save")});
        QVERIFY(window->close());
        QVERIFY(folder.read("short.ito").contains("name=\"<b>A & B[*]\""));
    }

    void refusesWhatItCannotOpenAndKeepsTheMod()
    {
        const Folder folder;
        const auto window = openWindow(folder.writeTemplate("short"));
        const QList<std::pair<QString, QString>> cases{
            {folder.path("none.ito"), "no such file"},
            {folder.write("picture.ito", pngOf({8, 8})), "binary"},
            {folder.write("big.ito", QByteArray(limits::itoBytes + 1, ' ')), "4 MiB"},
        };
        for (const auto &[path, cause] : cases) {
            const Dialogs dialogs({Dialogs::press("OK", cause)});
            QVERIFY(!window->openFile(path));
        }
        QCOMPARE(window->session().item().file(), "short.ito");
    }

    void opensADroppedFileAndRemembersIt()
    {
        const Folder folder;
        QList<int> sizes;
        {
            const auto window = openWindow();
            QMimeData data;
            data.setUrls({QUrl::fromLocalFile(folder.writeTemplate("boss"))});
            QDragEnterEvent enter(QPoint{5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QDropEvent drop({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QApplication::sendEvent(window.get(), &enter);
            QApplication::sendEvent(window.get(), &drop);
            QTRY_VERIFY(window->session().project().isOpen());
            auto *columns = visibleChild<QSplitter>(*window);
            columns->setSizes({130, 700, 530});
            emit columns->splitterMoved(130, 1);
            sizes = columns->sizes();
            window->close();
        }
        const auto window = openWindow();
        auto *recent = visibleChild<QListWidget>(*window, "recent");
        QCOMPARE(recent->item(0)->text(), "A MYSTERY WITH A BOSS");
        const auto cover = [recent] { return recent->item(0)->icon().pixmap(recent->iconSize()).toImage(); };
        const QImage blank = cover();
        QTRY_VERIFY(cover() != blank || blank.pixel(5, 5) != blank.pixel(150, 40));
        QTest::mouseClick(recent->viewport(), Qt::LeftButton, {}, recent->visualItemRect(recent->item(0)).center());
        QCOMPARE(window->session().item().file(), "boss.ito");
        QCOMPARE(visibleChild<QSplitter>(*window)->sizes().constFirst(), sizes.first());
    }

    void aRenamedModIsOnceAmongTheRecentOnes()
    {
        const Folder folder;
        clearRecentFiles();
        noteRecentFile({folder.path("unplugged/other.ito"), "OTHER"});
        const auto window = openWindow(folder.writeTemplate("boss"));
        window->session().project().edit({}, {},
                                         [](Snapshot &mod) { QVERIFY(moveFile(mod, "boss.ito", "chief.ito", {})); });
        trigger(*window, "save");
        QCOMPARE(recentFiles().size(), 2);
        QCOMPARE(recentFiles().first().path, folder.path("chief.ito"));
    }

    void asksBeforeAFileBecomesUtf8()
    {
        const Folder folder;
        const auto window = openWindow(folder.write("m.ito", "[mystery]\r\nname=\"x\"\r\nauthor=\"Zo\xEB\"\r\n"));
        retitle(*window, QString::fromUtf16(u"糸"));
        QVERIFY(!window->session().project().isModified());
        const Dialogs dialogs({[](QDialog &dialog) {
            click(dialog, "Windows-1252");
            click(dialog, "Convert to UTF-8");
        }});
        QTRY_VERIFY(window->session().project().isModified());
        retitle(*window, QString::fromUtf16(u"糸"));
        trigger(*window, "save");
        QCOMPARE(folder.read("m.ito"), "[mystery]\r\nname=\"\xE7\xB3\xB8\"\r\nauthor=\"Zo\xC3\xAB\"\r\n");
    }

    void itIsDarkUntilTheAuthorChooses()
    {
        QCOMPARE(themeSetting.get(), "dark");
        QCOMPARE(gamePalette().name, "ember-2bit");
        QSettings().setValue("theme", QString());
        QSettings().setValue("preview/palette", "raw");
        const auto window = openWindow();
        QCOMPARE(themeSetting.get(), QString());
        QCOMPARE(window->preview().view().gamePalette().name, "raw");

        prefer(*window, "theme", "Dark");
        QCheckBox box(window.get());
        box.setFocusPolicy(Qt::NoFocus);
        const QImage unticked = box.grab().toImage().convertToFormat(QImage::Format_Grayscale8);
        QVERIFY(QApplication::palette().window().color().lightness() < 60);
        QVERIFY(*std::max_element(unticked.constScanLine(unticked.height() / 2),
                                  unticked.constScanLine(unticked.height() / 2) + 8)
                > 120);
        prefer(*window, "theme", "Follow");
    }

    void theNotesIconFollowsTheTheme()
    {
        const Folder folder;
        const auto window = openWindow(folder.writeTemplate("short"));
        const auto marginAfter = [&window](const QString &theme) {
            prefer(*window, "theme", theme);
            QCoreApplication::processEvents();
            auto *note = window->findChild<QPlainTextEdit *>("note");
            const QRect margin(0, 0, note->viewport()->x(), note->height());
            return note->grab(margin).toImage();
        };
        const auto contrastOf = [](const QImage &image) {
            int most = 0;
            for (int y = 0; y < image.height(); ++y) {
                for (int x = 0; x < image.width(); ++x)
                    most = std::max(most, std::abs(qGray(image.pixel(x, y)) - qGray(image.pixel(0, 0))));
            }
            return most;
        };
        QVERIFY(contrastOf(marginAfter("Dark")) > 120);
        QVERIFY(contrastOf(marginAfter("Light")) > 120);
        prefer(*window, "theme", "Follow");
    }

    void anIconKeepsItsSizeAfterItWasSqueezed()
    {
        QCOMPARE(icon("open").pixmap(QSize(37, 8), 1).size(), QSize(8, 8));
        QCOMPARE(icon("open").pixmap(QSize(37, 37), 1).size(), QSize(37, 37));
    }

    void helpOpensEachPageOfTheManual()
    {
        const auto window = openWindow();
        for (const char *page : {"tutorial", "format", "problems", "command-line"}) {
            trigger(*window, QLatin1String(page));
            QVERIFY2(visibleChild<ManualWindow>(*window)->toPlainText().size() > 1000, page);
        }
    }

    void ourCataloguesHaveQtsOwnWords()
    {
        QTranslator spanish;
        QVERIFY(spanish.load(":/translations/itomaki_es.qm") && QCoreApplication::installTranslator(&spanish));
        QCOMPARE(QDialogButtonBox(QDialogButtonBox::Cancel).button(QDialogButtonBox::Cancel)->text(), "Cancelar");
        QCOMPARE(QKeySequence(Qt::SHIFT | Qt::Key_F5).toString(QKeySequence::NativeText), u"Mayús+F5");
        QCOMPARE(QDir(":/translations").entryList({"qt*"}), QStringList());
    }
};

ITOMAKI_TEST(TestShell)
#include "tst_shell.moc"
