#include "app/art/otherprograms.h"
#include "app/safety/safety.h"
#include "core/edits/attaching.h"
#include "core/edits/moving.h"
#include "core/safety/versions.h"
#include "tests/support/driving.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDesktopServices>
#include <QDirIterator>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

namespace {

const Address description{"silk.ito", "mystery", "description"};
const Address cardName{"silk.ito", "card_b", "name"};
const Address lock{"silk/spinner.ito", "event", "b_required"};

/// Presses keys as an author does, one at a time. `<` is Backspace, `{` and `}` are Left and End, and `^` is Ctrl.
void press(const QString &keys)
{
    for (qsizetype at = 0; at < keys.size(); ++at) {
        QWidget *target = QApplication::focusWidget();
        const QHash<QChar, Qt::Key> named{{'<', Qt::Key_Backspace}, {'{', Qt::Key_Left}, {'}', Qt::Key_End}};
        if (keys[at] == '^')
            QTest::keyClick(target, keys[++at].toLatin1(), Qt::ControlModifier);
        else if (named.contains(keys[at]))
            QTest::keyClick(target, named[keys[at]]);
        else
            QTest::keyClick(target, keys[at].toLatin1());
        QCoreApplication::processEvents();
    }
}

} // namespace

class TestKeepingWork : public QObject
{
    Q_OBJECT

    std::optional<Folder> m_folder;
    std::unique_ptr<MainWindow> m_window;
    QString m_opened;

    Project &project() const { return m_window->session().project(); }
    QString value(const Address &field) const { return project().snapshot().value(field); }
    QByteArray bytes(const QString &path) const
    {
        const File *file = project().snapshot().file(path);
        return file ? *file->bytes() : QByteArray("(none)");
    }

    [[nodiscard]] bool goTo(const Address &field) const
    {
        m_window->activateWindow();
        trigger(*m_window, "view/form");
        m_window->session().reveal(field);
        return QTest::qWaitForWindowActive(m_window.get())
            && QApplication::focusWidget()->objectName() == field.section + '/' + field.key;
    }

    /// Waits until the editor has taken it in.
    [[nodiscard]] bool writeOutside(const QString &path, const QByteArray &content) const
    {
        m_folder->write(path, content);
        return QTest::qWaitFor([&] { return bytes(path) == content; }, patience);
    }

public slots:
    void openUrl(const QUrl &url) { m_opened = url.toLocalFile(); }

private slots:
    void init()
    {
        isolateUser();
        m_window = openWindow(m_folder.emplace().writeTemplate());
        // Once a new file has been noticed, the old ones are in memory too.
        QVERIFY(writeOutside("silk/sketch.psd", "layers"));
    }

    void cleanup() { m_window.reset(); }

    void typingIsUndoneInTheStepsThatItWasMadeIn_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QStringList>("undone");
        QTest::newRow("one run") << "It rains." << QStringList{""};
        QTest::newRow("all deleted") << "It rains.^a<" << QStringList{"It rains.", ""};
        QTest::newRow("typed over") << "It rains.^aSun." << QStringList{"It rains.", ""};
        QTest::newRow("backspaced and corrected") << "It rains<<<<<pours" << QStringList{"It rains", ""};
        QTest::newRow("caret moved") << "It rains{{{{{ all" << QStringList{"It rains", ""};
        QTest::newRow("pasted") << "It ^v now" << QStringList{"It pasted", "It ", ""};
    }

    void typingIsUndoneInTheStepsThatItWasMadeIn()
    {
        QFETCH(QString, keys);
        QFETCH(QStringList, undone);
        QApplication::clipboard()->setText("pasted");
        for (const Address &field : {description, description.withKey("author")}) {
            project().setValue(field, {});
            QVERIFY(goTo(field));
            press(keys);
            const QString typed = value(field);
            for (const QString &expected : std::as_const(undone)) {
                press("^z");
                QCOMPARE(value(field), expected);
            }
            press(QString("^y").repeated(undone.size()));
            QCOMPARE(value(field), typed);
        }
    }

    void aPauseStartsAnotherStep()
    {
        QVERIFY(goTo(description));
        press("^aOne.");
        QTest::qWait(TypingRun::pauseMilliseconds + 200);
        press(" Two.^z");
        QCOMPARE(value(description), "One.");
    }

    void theCaretGoesToWhatWasRestored()
    {
        project().setValue(description, "It rains all day.");
        QVERIFY(goTo(description));
        press("}{{{{{<<<");
        QVERIFY(goTo(cardName));
        press("^z!");
        QCOMPARE(value(description), "It rains all! day.");
    }

    void optionsFollowACardThroughAnyName_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("name");
        const QString otherCard = templateMod().value({"silk.ito", "card_a", "name"});
        const QString erase = '}' + QString(12, '<');
        QTest::newRow("a blank") << erase + "IRON TAG" << "IRON TAG";
        QTest::newRow("a card of the game") << erase + "TORCHES" << "TORCHES";
        QTest::newRow("the other card") << erase + otherCard + " II" << otherCard + " II";
        QTest::newRow("typed over") << "^aTORCH OF OLD" << "TORCH OF OLD";
    }

    void optionsFollowACardThroughAnyName()
    {
        QFETCH(QString, keys);
        QFETCH(QString, name);
        const Address bystander = lock.withKey("a_required");
        project().setValue(bystander, "TORCH");
        QVERIFY(goTo(cardName));
        press(keys);
        QCOMPARE(value(lock), name);
        QCOMPARE(value(bystander), "TORCH");
        press("^z");
        QCOMPARE(value(cardName), "WOODEN TALLY");
        QCOMPARE(value(lock), "WOODEN TALLY");
    }

    void aCardWithoutANameUnlocksNothingAndIsStillFollowed()
    {
        QVERIFY(goTo(cardName));
        press('}' + QString(12, '<'));
        QCOMPARE(value(lock), "WOODEN TALLY");
        QVERIFY(goTo(description));
        press("x");
        QVERIFY(goTo(cardName));
        press("TAG");
        QCOMPARE(value(lock), "TAG");
    }

    void redoOutlastsAnotherProgramsSave()
    {
        QVERIFY(goTo(description));
        press("^aMine.^z");
        QVERIFY(writeOutside(exampleIcon, pngOf({31, 31})));
        press("^y");
        QCOMPARE(value(description), "Mine.");
        QCOMPARE(bytes(exampleIcon), pngOf({31, 31}));
    }

    void undoingARenameTakesTheNewerPaintingAlong()
    {
        project().edit("Rename", {}, [this](Snapshot &mod) {
            std::ignore = moveFile(mod, "silk/sketch.psd", "silk/final.psd", project().saved());
        });
        QVERIFY(m_window->safety().save());
        QVERIFY(writeOutside("silk/final.psd", "repainted"));
        trigger(*m_window, "undo");
        QVERIFY(m_window->safety().save());
        QCOMPARE(m_folder->read("silk/sketch.psd"), "repainted");
    }

    void undoAsksBeforeReplacingNewerWork()
    {
        const QString event = "silk/mill.ito";
        const QByteArray old = bytes(event);
        QVERIFY(QFile::remove(m_folder->path(event)));
        QTRY_VERIFY_WITH_TIMEOUT(!project().snapshot().file(event), patience);
        QVERIFY(writeOutside(event, old + "; new"));

        const Dialogs dialogs({Dialogs::press("Cancel", "mill.ito"), Dialogs::press("Undo Anyway")});
        trigger(*m_window, "undo");
        QCOMPARE(bytes(event), old + "; new");
        trigger(*m_window, "undo");
        QCOMPARE(bytes(event), old);
        trigger(*m_window, "redo");
        QVERIFY(m_window->safety().save());
        QCOMPARE(m_folder->read(event), old + "; new");
    }

    void keepingTheNewerUndoesTheAuthorsOwnStep()
    {
        const QString old = value(description);
        const QByteArray oldPicture = bytes(exampleIcon);
        project().setValue(description, "Mine.");
        QVERIFY(writeOutside(exampleIcon, "first") && writeOutside(exampleIcon, "second"));
        const Dialogs dialogs({Dialogs::press("Keep the Newer", "icon.png")});
        trigger(*m_window, "undo");
        QCOMPARE(value(description), old);
        QCOMPARE(bytes(exampleIcon), "second");

        const QList<Version> versions = versionsOf(m_folder->path(), exampleIcon);
        QCOMPARE(versions.size(), 2);
        QCOMPARE(*versions.first().file.bytes(), "first");
        QCOMPARE(*versions.last().file.bytes(), oldPicture);
    }

    void keepingTheNewerLeavesTheRedoToDo()
    {
        project().setValue(description, "Mine.");
        trigger(*m_window, "undo");
        const QByteArray theirs = bytes("silk.ito") + "; theirs";
        QVERIFY(writeOutside("silk.ito", theirs));
        const Dialogs dialogs({Dialogs::press("Keep the Newer", "silk.ito"), Dialogs::press("Redo Anyway")});
        trigger(*m_window, "redo");
        QCOMPARE(bytes("silk.ito"), theirs);
        trigger(*m_window, "redo");
        QCOMPARE(value(description), "Mine.");
    }

    void aPaintingOnAnUnsavedPictureComesBack()
    {
        QDesktopServices::setUrlHandler("file", this, "openUrl");
        const auto unset = qScopeGuard([] { QDesktopServices::unsetUrlHandler("file"); });
        QString path;
        project().edit("Import", {}, [&path](Snapshot &mod) {
            path = attachFile(mod, description.withKey("art"), "moon.png", pngOf({31, 31}));
        });
        openExternally(m_window->session(), m_window.get(), *project().snapshot().file(path));
        QCOMPARE(m_folder->read(m_opened), pngOf({31, 31}));

        m_folder->write(m_opened, "painted");
        QTRY_COMPARE_WITH_TIMEOUT(bytes(path), "painted", patience);
        QVERIFY(m_window->safety().save());

        // The paint program may well stay open longer than the editor.
        m_window.reset();
        m_folder->write(m_opened, "painted late");
        m_window = openWindow(m_folder->path("silk.ito"));
        QTRY_COMPARE_WITH_TIMEOUT(bytes(path), "painted late", patience);
        QVERIFY(m_window->isWindowModified());
    }

    void aModThatLeavesTheDiskIsUnsavedWork_data()
    {
        QTest::addColumn<QString>("damage");
        QTest::addColumn<QString>("question");
        QTest::newRow("all deleted") << "." << "only copy";
        QTest::newRow("its own folder deleted") << "silk" << "Save the changes";
        QTest::newRow("emptied") << "" << "Save the changes";
        QTest::newRow("zeroed") << "0" << "Save the changes";
    }

    void aModThatLeavesTheDiskIsUnsavedWork()
    {
        QFETCH(QString, damage);
        QFETCH(QString, question);
        const auto whole = m_folder->contents();
        if (damage.isEmpty() || damage == "0")
            m_folder->write("silk.ito", QByteArray(damage.size() * 100, '\0'));
        else
            QVERIFY(QDir(m_folder->path(damage)).removeRecursively());
        {
            const Dialogs dialogs({Dialogs::press("Cancel", question)});
            QVERIFY(!m_window->close());
        }
        QTRY_VERIFY_WITH_TIMEOUT(hasRecoveryCopy(), patience);

        m_window = nullptr;
        m_window = openWindow();
        const Dialogs dialogs({Dialogs::press("Recover")});
        m_window->safety().offerRecovery();
        for (const auto &[path, content] : whole.asKeyValueRange())
            QTRY_COMPARE_WITH_TIMEOUT(bytes(path), content, patience);
    }

    void aFileThatDoesNotOpenOffersItsVersions()
    {
        project().setValue(description, "Saved.");
        QVERIFY(m_window->safety().save());
        const QByteArray saved = m_folder->read("silk.ito");
        m_window = openWindow();
        const QString file = m_folder->write("silk.ito", QByteArray(saved.size(), '\0'));

        const Dialogs dialogs({Dialogs::press("Earlier Versions...", "binary file"), Dialogs::press("Restore")});
        QVERIFY(m_window->openFile(file));
        QCOMPARE(m_folder->read("silk.ito"), saved);
        QCOMPARE(value(description), "Saved.");
    }

    void whatInstallReplacedCanBeFoundWithoutAMod()
    {
        const Folder game;
        game.write("mystery/silk.ito", "[mystery]\nname=THEIRS\nart=theirs.png");
        game.write("mystery/theirs.png", "their icon");
        const auto theirs = game.contents("mystery");
        QCOMPARE(cli({"install", m_folder->path("silk.ito"), "--game", game.path(), "--replace"}).exitCode, 0);

        m_window = openWindow();
        const Folder copies;
        const auto copyAll = [&game](QDialog &dialog) {
            auto *folders = dialog.findChild<QComboBox *>("folders");
            folders->setCurrentIndex(folders->findData(game.path("mystery")));
            dialog.findChild<QListWidget *>("files")->selectAll();
            click(dialog, "Save a Copy...");
            dialog.reject();
        };
        const Dialogs dialogs({copyAll, Dialogs::choose(copies.path()), Dialogs::press("OK")});
        trigger(*m_window, "earlierVersions");
        QCOMPARE(copies.contents("Earlier Versions"), theirs);
    }

    void saveAsIntoItsOwnFolderIsASave()
    {
        project().edit("Delete", {}, [](Snapshot &mod) { deleteFile(mod, exampleIcon); });
        const Dialogs dialogs({Dialogs::choose(m_folder->path())});
        trigger(*m_window, "saveAs");
        QVERIFY(!QFile::exists(m_folder->path(exampleIcon)) && !m_window->isWindowModified());
    }

    void cancellingNewWritesNothing()
    {
        project().setValue(description, "Unsaved.");
        const Folder other;
        const auto create = [&other](QDialog &dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit *>("title"), "NEXT");
            dialog.findChild<QLineEdit *>("folder")->setText(other.path());
            click(dialog, "Create");
            dialog.reject();
        };
        const Dialogs dialogs({create, Dialogs::press("Cancel", "Save the changes")});
        trigger(*m_window, "new");
        QVERIFY(other.contents().isEmpty());
        QCOMPARE(value(description), "Unsaved.");
    }
};

ITOMAKI_TEST(TestKeepingWork)
#include "tst_keepingwork.moc"
