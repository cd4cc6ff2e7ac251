#include "app/compare/boxview.h"
#include "app/preview/gamepalette.h"
#include "app/preview/previewpane.h"
#include "app/preview/screenview.h"
#include "core/base/files.h"
#include "core/images/picture.h"
#include "core/screens/corrections.h"
#include "core/screens/painting.h"
#include "core/shipping/steam.h"
#include "tests/support/driving.h"
#include "tests/support/looking.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLabel>
#include <QPainter>
#include <QSlider>
#include <QSpinBox>
#include <QTabWidget>
#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

class TestCompare : public QObject
{
    Q_OBJECT

    std::optional<Folder> m_disk;
    std::unique_ptr<MainWindow> m_window;
    QDialog *m_compare = nullptr;
    const Address m_page{"silk.ito", "intro", "text_one"};

    template <typename T>
    T *part(const QString &name = {}) const
    {
        return m_compare->findChild<T *>(name);
    }

    void run(const QString &action, const QList<Dialogs::Handler> &handlers)
    {
        const Dialogs dialogs(handlers);
        trigger(*m_compare, action);
    }

    void drag(const QString &viewName, QPointF from, QPointF to) const
    {
        auto *view = part<BoxView>(viewName);
        QTest::mousePress(view, Qt::LeftButton, {}, view->mapFromPicture(from));
        QTest::mouseMove(view, view->mapFromPicture(to));
        QTest::mouseRelease(view, Qt::LeftButton, {}, view->mapFromPicture(to));
    }

    void showBoxes() const
    {
        part<QTabWidget>()->setCurrentIndex(1);
        QCoreApplication::processEvents();
    }

    static Region savedIntro() { return LayoutFile::read(userLayoutsPath())->region("intro.text"); }

private slots:
    void init()
    {
        isolateUser();
        QFile::remove(userLayoutsPath());
        reloadCorrections();
        m_disk.emplace();
        m_disk->write("game/worldofhorror.exe", {});
        gameFolderSetting.set(m_disk->path("game"));
        m_window = openWindow(m_disk->writeTemplate("example", "work"));
        m_window->session().reveal(m_page);
        trigger(*m_window, "compare");
        m_compare = m_window->findChild<QDialog *>("compareWindow");
        m_compare->resize(1340, 720);
        QVERIFY(QTest::qWaitForWindowActive(m_compare));
    }

    void cleanup() { m_window.reset(); }

    void aScreenshotIsFramedAndLaidOverThePreview()
    {
        QImage screenshot(800, 500, QImage::Format_RGB32);
        screenshot.fill(Qt::blue);
        QPainter(&screenshot).fillRect(100, 60, 640, 360, Qt::green);
        {
            const Dialogs dialogs({Dialogs::choose(m_disk->write("shot.png", encodePng(screenshot)))});
            click(*m_compare, "Open a Screenshot...");
        }
        drag("frameView", {800, 450}, {640, 360});
        drag("frameView", {300, 200}, {400, 260});
        QCOMPARE(part<QSpinBox>("frameLeft")->value(), 100);
        QCOMPARE(part<QSpinBox>("frameWidth")->value(), 640);
        click(*m_compare, "Lay It over the Preview");

        auto *view = visibleChild<BoxView>(*m_compare, "boxView");
        const auto colourAt = [view](QPointF point) {
            return view->grab().toImage().pixelColor(view->mapFromPicture(point));
        };
        QTest::keyClick(part<QSlider>(), Qt::Key_End);
        QCOMPARE(colourAt({1, 1}), Qt::green);
        QCOMPARE(colourAt({511, 287}), Qt::green);
        QTest::keyClick(part<QSlider>(), Qt::Key_Home);
        QCOMPARE(colourAt({30, 80}), QColor(gamePalette().colours[0]));

        // The next of that size keeps the frame.
        QPainter(&screenshot).fillRect(100, 60, 640, 360, Qt::red);
        QGuiApplication::clipboard()->setImage(screenshot);
        m_compare->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_compare));
        QTest::keySequence(view, QKeySequence::Paste);
        QTest::keyClick(part<QSlider>(), Qt::Key_End);
        QVERIFY(view->isVisible());
        QCOMPARE(colourAt({1, 1}), Qt::red);
    }

    void aWholeWindowIsFramedByItselfAndItsBoxesAreMeasured()
    {
        QImage game(666, 356, QImage::Format_RGB32);
        game.fill(Qt::black);
        QPainter(&game).drawImage(-3, 20, paintLayout(m_window->preview().view().shownLayout()));
        {
            const Dialogs dialogs({Dialogs::choose(m_disk->write("shot.png", encodePng(game.scaled(1920, 1080))))});
            click(*m_compare, "Open a Screenshot...");
        }
        QCOMPARE(m_compare->findChild<QSpinBox *>("frameLeft")->value(), -9);
        showBoxes();
        drag("boxView", {100, 100}, {90, 80});
        QVERIFY(!savedIntro().estimated);
    }

    void whatIsNoPictureIsRefusedByName()
    {
        QGuiApplication::clipboard()->setText("words");
        const Dialogs dialogs({Dialogs::choose(m_disk->write("shot.png", "words")),
                               Dialogs::press("OK", "cannot be used"), Dialogs::press("OK", "no picture")});
        click(*m_compare, "Open a Screenshot...");
        click(*m_compare, "Paste a Screenshot");
    }

    void aDraggedBoxIsSavedAndAppliesEverywhere()
    {
        showBoxes();
        QCOMPARE(part<QComboBox>("comparedScreen")->currentText(), "Intro, page 1 of 3");
        drag("boxView", {100, 100}, {90, 80});
        QCOMPARE(savedIntro().rect, QRect(10, 50, 251, 152));
        drag("boxView", {261, 202}, {241, 142});
        QVERIFY(savedIntro().width == 220 && savedIntro().lines == 7);
        // No screenshot has shown that it is right.
        QVERIFY(savedIntro().estimated);

        QCOMPARE(fieldAt(m_window->preview().view().shownLayout(), {12, 52}), m_page);
        QVERIFY(visibleChild<QLabel>(*m_window, "intro/text_one/count")->text().contains("of 7 line"));
        QTRY_COMPARE(m_window->session().problemsAt(m_page).value(0).code, "text-overflow");
        QVERIFY(!m_window->session().project().isModified());

        QTest::keyClick(part<BoxView>("boxView"), Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(savedIntro().width, 221);
        part<QSpinBox>("boxLines")->selectAll();
        QTest::keyClicks(part<QSpinBox>("boxLines"), "13\r");
        QCOMPARE(savedIntro().lines, 13);
        for (int step = 0; step < 3; ++step)
            trigger(*m_compare, "undoCorrection");
        QCOMPARE(savedIntro().rect, QRect(10, 50, 251, 152));
        click(*m_compare, "Reset This Box");
        QCOMPARE(LayoutFile::read(userLayoutsPath())->names(), QStringList());
    }

    void aNumberBeingTypedIsKeptWhenTheEditorCloses()
    {
        showBoxes();
        drag("boxView", {100, 100}, {90, 80});
        auto *lines = part<QSpinBox>("boxLines");
        lines->setFocus();
        lines->selectAll();
        QTest::keyClicks(lines, "9");
        m_window.reset();
        QCOMPARE(savedIntro().lines, 9);
    }

    void correctionsArePassedOnResetAndTakenOver()
    {
        showBoxes();
        drag("boxView", {100, 100}, {90, 80});
        const auto theirs = Dialogs::choose(m_disk->path("mine.json"));
        run("passOnLayouts", {theirs, Dialogs::press("OK", "mine.json")});
        run("resetLayouts", {Dialogs::press("Reset")});
        QVERIFY(region("intro.text") == shippedRegion("intro.text"));

        drag("boxView", {100, 100}, {101, 100});
        run("takeOverLayouts", {theirs, Dialogs::press("Cancel", "your own")});
        QCOMPARE(savedIntro().rect.x(), 21);
        run("takeOverLayouts", {theirs, Dialogs::press("Replace")});
        QCOMPARE(savedIntro().rect.x(), 10);
        run("takeOverLayouts",
            {Dialogs::choose(m_disk->write("bad.json", "{\"a\": 1}")), Dialogs::press("OK", "needs a rect")});
    }

    void aCorrectionThatCannotBeSavedSaysSoAndStays()
    {
        showBoxes();
        injectDiskFaults(
            [](const QString &path) { return path == userLayoutsPath() ? DiskFault::Broken : DiskFault::None; });
        {
            const Dialogs dialogs({Dialogs::press("OK", "were not saved")});
            drag("boxView", {100, 100}, {90, 80});
            QCoreApplication::processEvents();
        }
        injectDiskFaults({});
        m_compare->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_compare));
        QTest::keyClick(part<BoxView>("boxView"), Qt::Key_Down);
        QCOMPARE(savedIntro().rect.topLeft(), QPoint(10, 51));
    }

    void theRulerIsInstalledAndUninstalled()
    {
        const auto before = m_disk->contents("game");
        run("installRuler", {Dialogs::press("OK", "is installed")});
        QVERIFY(m_disk->read("game/mystery/itomaki_ruler.ito").contains("#11#12"));
        QCOMPARE(cli({"check", "--strict", m_disk->path("game/mystery")}).exitCode, 0);
        run("installRuler", {Dialogs::press("OK", "up to date")});
        run("uninstallRuler", {Dialogs::press("Uninstall")});
        QCOMPARE(m_disk->contents("game"), before);
    }
};

ITOMAKI_TEST(TestCompare)
#include "tst_compare.moc"
