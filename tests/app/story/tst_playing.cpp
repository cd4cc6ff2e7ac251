#include "app/map/mapview.h"
#include "app/preview/previewpane.h"
#include "app/preview/screenview.h"
#include "app/widgets/barchart.h"
#include "tests/support/driving.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QScrollBar>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

class PlayingTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Folder> m_folder;
    std::unique_ptr<MainWindow> m_window;

    Session &session() { return m_window->session(); }
    Screen shown() { return m_window->preview().shownScreen(); }
    QString text(const QString &label) { return visibleChild<QLabel>(*m_window, label)->text(); }
    void type(const QString &keys) { QTest::keyClicks(QApplication::focusWidget(), keys); }

    void playFrom(const Address &field)
    {
        session().setCurrent(field);
        trigger(*m_window, "playFromStep");
    }

    MapView *openMap()
    {
        trigger(*m_window, "view/map");
        auto *view = visibleChild<MapView>(*m_window);
        return view && QTest::qWaitFor([view] { return !view->map().nodes.isEmpty(); }) ? view : nullptr;
    }

private slots:
    void init()
    {
        isolateUser();
        m_folder = std::make_unique<Folder>();
        m_window = openWindow(m_folder->writeTemplate());
    }

    void cleanup() { m_window.reset(); }

    void playsToTheEndByKeyboard()
    {
        trigger(*m_window, "play");
        QCOMPARE(shown().kind, ScreenKind::Intro);
        QCOMPARE(text("heldCards"), "RED THREAD");
        QCOMPARE(text("now/perception"), "8");
        for (int presses = 0; presses < 50 && shown().kind != ScreenKind::Fight; ++presses)
            type(" ");
        visibleChild<QSpinBox>(*m_window, "playRounds")->setValue(4);
        const int stamina = text("now/stamina").toInt();
        type("2");
        QCOMPARE(shown().kind, ScreenKind::Fight);
        type("1   ");
        QVERIFY((shown() == Screen{ScreenKind::Summary, "silk.ito", 0}));
        QCOMPARE(text("now/stamina").toInt(), stamina - 8);
        QCOMPARE(text("now/perception"), "7");
        QVERIFY(!session().project().isModified());
        click(*m_window, "stopOnScreen");
        QVERIFY(shown().kind != ScreenKind::Summary);
    }

    void takingTheMysterySkipsTheRestOfTheIntro()
    {
        trigger(*m_window, "play");
        type(" ");
        QCOMPARE(shown().page, 1);
        type("2");
        QCOMPARE(shown().kind, ScreenKind::Step);
        trigger(*m_window, "stepBack");
        QVERIFY((shown() == Screen{ScreenKind::Intro, "silk.ito", 0, 1}));
    }

    void playsByMouseAndStepsBack()
    {
        playFrom({"silk/xray.ito", "event", "name"});
        QVERIFY((shown() == Screen{ScreenKind::Step, "silk.ito", 1}));
        visibleChild<QComboBox>(*m_window, "playTests")->setCurrentText("Fail tests");
        ScreenView &view = m_window->preview().view();
        for (int clicks = 0; clicks < 2; ++clicks) {
            const QRect button = std::ranges::find(view.shownLayout(), 0, &Box::button)->rect;
            QTest::mouseClick(&view, Qt::LeftButton, {}, view.mapFromScreen(button.center()));
        }
        QVERIFY((shown() == Screen{ScreenKind::Outcome, "silk/xray.ito", 0, 0, false}));
        QCOMPARE(text("now/reason"), "15");
        QCOMPARE(visibleChild<QListWidget>(*m_window, "playLog")->findItems("Reason -2", Qt::MatchContains).size(), 1);
        visibleChild<QSpinBox>(*m_window, "start/reason")->setValue(9);
        QCOMPARE(text("now/reason"), "7");
        click(*m_window, "playEdit");
        QCOMPARE(session().current().key, "failurea");
        QVERIFY(visibleChild(*m_window, "event/failurea")->hasFocus());
        pageOf(*m_window, "playtest").open();
        click(*m_window, "playBack");
        QCOMPARE(shown().kind, ScreenKind::Event);
        QCOMPARE(text("now/reason"), "9");
    }

    void followsEdits()
    {
        playFrom({"silk.ito", "progress", "fou_txt"});
        type(" 3");
        const Screen outcome = shown();
        session().project().setValue({"silk/keeper.ito", "event", "winnumberc"}, "5");
        QVERIFY(shown() == outcome);
        QTRY_COMPARE(text("now/stamina"), "22");
        session().project().setValue({"silk/keeper.ito", "event", "options"}, "2");
        QTRY_VERIFY(text("playStatus").contains("no longer exists"));
        QCOMPARE(shown().kind, ScreenKind::Event);
        session().project().undo();
        QTRY_VERIFY(shown() == outcome);
    }

    void openingAnotherFileEndsTheRun()
    {
        trigger(*m_window, "play");
        QVERIFY(m_window->openFile(m_folder->write("moth.ito", m_folder->read("silk/moth.ito"))));
        QVERIFY(m_window->findChild<Trails *>()->tracks().allRuns.isEmpty());
        trigger(*m_window, "play");
        QCOMPARE(shown().kind, ScreenKind::EnemyIntro);
    }

    void routesFollowTheStatsAndReplay()
    {
        pageOf(*m_window, "routes").open();
        const auto *chart = visibleChild<BarChart>(*m_window, "chances");
        QTRY_COMPARE(chart->bars().value(1).value, "17.6%");
        click(*m_window, "changePlayer");
        visibleChild<QSpinBox>(*m_window, "start/charisma")->setValue(12);
        QTRY_COMPARE(chart->bars().value(1).value, "22.2%");
        click(*m_window, "replay/b");
        QVERIFY((shown() == Screen{ScreenKind::Ending, "silk.ito", 1}));
        const QScrollBar *log = visibleChild<QListWidget>(*m_window, "playLog")->verticalScrollBar();
        QTRY_VERIFY(log->value() > 0 && log->value() == log->maximum());
        QVERIFY(openMap());
        QVERIFY(text("mapSummary").startsWith("3 part"));
    }

    void theMapOpensWhatIsChosen()
    {
        MapView *view = openMap();
        QVERIFY(view);
        QTest::keyClick(view, Qt::Key_Down);
        QTest::keyClick(view, Qt::Key_Down);
        QCOMPARE(session().current().file, "silk/classroom.ito");
        const qreal zoom = view->zoom();
        click(*m_window, "mapWhole");
        QVERIFY(view->zoom() < zoom);
        QVERIFY(view->viewport()->rect().contains(view->mapFromScene(view->map().diagram.boxes.last().center())));

        const QSignalSpy revealed(&session(), &Session::revealed);
        QTest::mouseDClick(view->viewport(), Qt::LeftButton, {},
                           view->mapFromScene(view->map().diagram.boxes.last().center()));
        QCOMPARE(revealed.size(), 1);
        QCOMPARE(session().current().section, "ending_c");
    }

    void theMapFollowsEditsAndSaves()
    {
        const MapView *view = openMap();
        QVERIFY(view);
        session().project().setValue({"silk.ito", "progress", "one_frc"}, "mystery\\silk\\gone.ito");
        QTRY_VERIFY(text("mapSummary").contains("1 broken link") && text("mapSummary").contains("unreachable"));
        click(*m_window, "mapNextFault");
        QCOMPARE(session().current().file, "silk/classroom.ito");
        {
            const Dialogs dialogs({Dialogs::choose(m_folder->path("map.png"))});
            click(*m_window, "mapSave");
        }
        QCOMPARE(inspectPicture(m_folder->read("map.png")).size, (view->map().diagram.bounds.size() * 2).toSize());
    }
};

ITOMAKI_TEST(PlayingTest)
#include "tst_playing.moc"
