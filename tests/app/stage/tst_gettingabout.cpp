#include "app/forms/formpage.h"
#include "app/stage/storyboardmodel.h"
#include "core/mod/mystery.h"
#include "tests/app/stage/onstage.h"
#include "tests/support/suite.h"

#include <QLineEdit>
#include <QListView>
#include <QScrollBar>
#include <QTreeWidget>

using namespace itomaki;
using namespace itomaki::testing;

class TestGettingAbout : public QObject, OnStage
{
    Q_OBJECT

    QListView &board() const { return *m_window->findChild<QListView *>("storyboard"); }
    QTreeWidget &outline() const { return *m_window->findChild<QTreeWidget *>("outline"); }

    QModelIndex thumbnail(const Screen &screen) const
    {
        return board().model()->index(qobject_cast<StoryboardModel *>(board().model())->rowOf(screen), 0);
    }

    QPoint pointOf(const Screen &screen) const
    {
        QCoreApplication::processEvents();
        return board().viewport()->mapTo(m_window.get(), board().visualRect(thumbnail(screen)).center());
    }

    [[nodiscard]] bool goTo(const QString &letters) const
    {
        const Dialogs dialogs({Dialogs::answer(letters)});
        press(Qt::Key_P, Qt::ControlModifier);
        return reactivate(*m_window);
    }

    void resize(QSize size) const
    {
        m_window->resize(size);
        QTest::qWait(20);
    }

private slots:
    void init() { open("example"); }
    void cleanup() { m_window.reset(); }

    void theScreenTakesTheRoomThatThereIs_data()
    {
        // Less a title bar and a task bar. At 150% and 200% a window has that much fewer points.
        QTest::addColumn<QSize>("size");
        QTest::addColumn<double>("least");
        QTest::newRow("1920x1080") << QSize(1920, 1010) << 2.0;
        QTest::newRow("1366x768") << QSize(1366, 698) << 1.25;
        QTest::newRow("1920x1080 at 150%") << QSize(1280, 650) << 2 / 1.5;
        QTest::newRow("3840x2160 at 200%") << QSize(1920, 1010) << 2.0;
        QTest::newRow("1366x768 at 150%") << QSize(910, 450) << 1.25 / 1.5;
    }

    void theScreenTakesTheRoomThatThereIs()
    {
        QFETCH(QSize, size);
        QFETCH(double, least);
        resize(size);
        QCOMPARE(m_window->size(), size);
        const auto holds = [&] {
            return view().scale() >= least
                && view().visibleRegion().boundingRect().contains(view().mapFromScreen(QRect({}, screenSize)).toRect());
        };
        QVERIFY2(holds() && board().isVisible(), qPrintable(QString::number(view().scale())));
        for (const char *page : {"routes", "map", "source", "playtest", "screen"}) {
            pageOf(*m_window, QLatin1String(page)).open();
            resize(size);
            QVERIFY(view().isVisible() || visibleChild(*m_window, "sideScreen"));
        }
        QVERIFY2(holds() && m_window->size() == size, qPrintable(QString::number(view().scale())));
    }

    void noFormScrollsSidewaysInASmallWindow()
    {
        resize({910, 450});
        const auto *form = m_window->findChild<FormPage *>();
        for (const Screen &screen : QList(session().storyboard().screens())) {
            session().visit(mainFieldOf(mod(), screen));
            QCoreApplication::processEvents();
            QTRY_VERIFY2_WITH_TIMEOUT(form->horizontalScrollBar()->maximum() == 0,
                                      qPrintable(screenTitle(mod(), screen)), 500);
        }
    }

    void problemsTakeNoRoomUntilTheBadgeOpensThem()
    {
        QVERIFY(!pageOf(*m_window, "problems").isOpen());
        session().project().setValue({"silk.ito", "progress", "one_loc"}, "moon");
        QTRY_VERIFY(commandOf(*m_window, "view/problems")->iconText().startsWith("1 problem"));
        QCOMPARE(thumbnail({ScreenKind::Step, "silk.ito"}).data(StoryboardModel::SeverityRole), int(Severity::Warning));
        QVERIFY(!pageOf(*m_window, "problems").isOpen());
        trigger(*m_window, "view/problems");
        QCoreApplication::processEvents();
        QVERIFY(pageOf(*m_window, "problems").isOpen() && view().scale() >= 1.25);
        session().project().undo();
        QTRY_VERIFY(!pageOf(*m_window, "problems").isOpen());
        QVERIFY(board().isVisible());
    }

    void theStoryboardLeadsToScreensAndShowsThemLive()
    {
        const Screen second{ScreenKind::Intro, "silk.ito", 0, 1};
        const auto picture = [&](const Screen &screen) {
            return thumbnail(screen).data(Qt::DecorationRole).value<QImage>();
        };
        QTest::mouseClick(m_window->windowHandle(), Qt::LeftButton, {}, pointOf(second));
        QCOMPARE(shown(), second);
        QTRY_VERIFY(!picture(second).isNull());
        const QImage before = picture(second);
        press(Qt::Key_A, Qt::ControlModifier);
        type("x");
        QTRY_VERIFY(picture(second) != before);

        const Screen first{ScreenKind::Intro, "silk.ito"};
        QTRY_VERIFY(!picture(first).isNull());
        const QImage withArt = picture(first);
        session().project().setValue({"silk.ito", "intro", "art"}, {});
        QTRY_VERIFY(picture(first) != withArt);
        press(Qt::Key_PageUp);
        QCOMPARE(board().currentIndex(), thumbnail(first));
    }

    void pagesAndStepsAreDraggedIntoOrder()
    {
        resize({1920, 1010});
        const QString last = mod().value({"silk.ito", "intro", "text_thr"});
        drag(pointOf({ScreenKind::Intro, "silk.ito", 0, 2}), pointOf({ScreenKind::Card, "silk.ito"}));
        QCOMPARE(mod().value({"silk.ito", "intro", "text_one"}), last);
        drag(pointOf({ScreenKind::Step, "silk.ito"}), pointOf({ScreenKind::Event, "silk/xray.ito"}));
        QCOMPARE(Mystery(mod(), "silk.ito").step(1).place, "school");
        QCOMPARE(outline().findItems("AFTER CLASS", Qt::MatchRecursive).first()->parent()->text(0), "Step 2: School");
        drag(pointOf({ScreenKind::Card, "silk.ito"}), pointOf({ScreenKind::Step, "silk.ito"}));
        press(Qt::Key_Up, Qt::AltModifier);
        QCOMPARE(Mystery(mod(), "silk.ito").step(0).place, "school");
        QCOMPARE(session().project().history().count(), 3);
    }

    void theOutlineKeepsWhatIsOpenAndEnterStartsTyping()
    {
        const auto art = [this] { return outline().findItems("Art and", Qt::MatchStartsWith).first(); };
        art()->setExpanded(true);
        const int files = art()->childCount();
        session().project().edit("Add", {},
                                 [](Snapshot &edited) { edited.put(File::fromBytes("silk/a.png", pngOf({1, 1}))); });
        QVERIFY(art()->isExpanded() && art()->childCount() == files + 1);

        QVERIFY(outline().hasFocus());
        press(Qt::Key_Down);
        press(Qt::Key_Down);
        press(Qt::Key_Return);
        type("!");
        QVERIFY(mod().value({"silk.ito", "progress", "one_txt"}).endsWith('!'));
    }

    void goToPutsTheCaretThereAndBackReturns()
    {
        QVERIFY(goTo("sunset"));
        type("dawn");
        QVERIFY(stage().hasFocus() && currentValue().contains("see the dawn through"));
        QVERIFY(goTo("moth experience"));
        QCOMPARE(QApplication::focusWidget()->objectName(), "enemy/exp");
        QVERIFY(goTo("low tide"));
        QCOMPARE(stage().text().field(), (Address{"silk/causeway.ito", "event", "flavor"}));

        press(Qt::Key_Left, Qt::AltModifier);
        press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(session().current().file, "silk/classroom.ito");
        press(Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(session().current().key, "exp");
        QVERIFY(goTo("add a step"));
        QCOMPARE(Mystery(mod(), "silk.ito").steps().size(), 7);
    }

    void f6GoesRoundThePanes()
    {
        session().visit({"silk.ito", "mystery"});
        QStringList panes;
        for (int count = 0; count < 4; ++count) {
            press(Qt::Key_F6);
            panes.append(QApplication::focusWidget()->objectName());
        }
        QCOMPARE(panes, QStringList({"stage", "storyboard", "mystery/name", "outline"}));
        press(Qt::Key_F, Qt::ControlModifier);
        press(Qt::Key_PageDown);
        QCOMPARE(shown().kind, ScreenKind::List);
        press(Qt::Key_F6, Qt::ShiftModifier);
        QCOMPARE(QApplication::focusWidget()->objectName(), "mystery/name");
    }

    void aFoundMatchIsSelectedOnTheScreen()
    {
        press(Qt::Key_F, Qt::ControlModifier);
        type("sunset");
        auto *results = visibleChild<QTreeWidget>(*m_window, "findResults");
        QTRY_COMPARE(results->topLevelItemCount(), 1);
        QTest::mouseClick(results->viewport(), Qt::LeftButton, {},
                          results->visualItemRect(results->topLevelItem(0)).center());
        QCOMPARE(stage().inputMethodQuery(Qt::ImCurrentSelection), "sunset");
    }

    void aPlaytestHasTheScreenUntilItIsStopped()
    {
        press(Qt::Key_F5);
        clickAt({140, 140});
        type("x");
        press(Qt::Key_Return);
        press(Qt::Key_Left, Qt::AltModifier);
        QVERIFY(shown().page == 0 && !m_window->isWindowModified());
        press(Qt::Key_Escape);
        QVERIFY(stage().hasFocus() && pageOf(*m_window, "form").isOpen());
    }
};

ITOMAKI_TEST(TestGettingAbout)
#include "tst_gettingabout.moc"
