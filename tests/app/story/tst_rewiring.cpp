#include "app/commands/storycommands.h"
#include "app/map/mapeditor.h"
#include "app/outline/outline.h"
#include "core/mod/changes.h"
#include "core/mod/event.h"
#include "core/mod/labels.h"
#include "core/mod/mystery.h"
#include "core/mod/references.h"
#include "tests/app/stage/onstage.h"
#include "tests/support/suite.h"

#include <QMenu>
#include <QStatusBar>

using namespace itomaki;
using namespace itomaki::testing;

class TestRewiring : public QObject, OnStage
{
    Q_OBJECT

    MapEditor *m_map = nullptr;

    int node(const QString &title) const
    {
        const QList<MapNode> &nodes = m_map->map().nodes;
        return int(std::ranges::find(nodes, title, &MapNode::title) - nodes.begin());
    }

    QPoint onMap(QPointF point) const { return m_map->viewport()->mapTo(m_window.get(), m_map->mapFromScene(point)); }
    QRectF box(const QString &title) const { return m_map->map().diagram.boxes[node(title)]; }
    QPoint card(const QString &title) const { return onMap(box(title).topLeft() + QPointF(60, 26)); }
    QPoint port(const QString &title, int index) const
    {
        return onMap(portPoint(box(title), m_map->map().nodes[node(title)].ports[index]));
    }
    QPoint empty() const { return m_map->mapTo(m_window.get(), QPoint(30, m_map->height() / 2)); }

    QPoint headAt(const QString &title) const
    {
        const QList<MapEdge> &edges = m_map->map().edges;
        const auto edge = std::ranges::find(edges, node(title), &MapEdge::to);
        return onMap(m_map->map().diagram.lines[edge - edges.begin()].last() - QPointF(0, 6));
    }

    QString eventOfStep(int step) const
    {
        const File *event = linkedFile(mod(), Mystery(mod(), session().item().file()).step(step).eventAddress);
        return event ? fileTitle(mod(), event->path()) : QString();
    }

    [[nodiscard]] bool pick(const QStringList &path)
    {
        auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
        return menu && pickFromMenu(*menu, path) && reactivate(*m_window);
    }

    [[nodiscard]] bool oneUndoRestoresAll()
    {
        trigger(*m_window, "undo");
        return changesBetween(session().project().saved(), mod()).isEmpty();
    }

    void goTo(const Address &part)
    {
        session().visit(part);
        m_window->findChild<Outline *>()->setFocus();
    }

private slots:
    void init()
    {
        open("example");
        m_window->setWindowState(Qt::WindowNoState);
        m_window->resize(1800, 1900);
        trigger(*m_window, "view/map");
        m_map = visibleChild<MapEditor>(*m_window);
        QTRY_VERIFY(!m_map->map().nodes.isEmpty());
        m_map->showWhole();
    }

    void cleanup() { m_window.reset(); }

    void draggingFromAStepLinksIt()
    {
        drag(card("Downtown"), card("LOW TIDE"));
        QCOMPARE(eventOfStep(2), "LOW TIDE");
        QVERIFY(m_map->isVisible());
        QVERIFY(oneUndoRestoresAll());
    }

    void replacingAPrizeAsks()
    {
        const Dialogs dialogs({Dialogs::press("Cancel", "Reason -2"), Dialogs::press("Replace"),
                               Dialogs::press("Cancel", "gets it for nothing"), Dialogs::press("Replace"),
                               Dialogs::press("Do It Anyway")});
        for (const QString &prizes : QStringList{"Reason -2", "Reason -2", "THE SILK MOTH"}) {
            drag(port("AFTER CLASS", 1), card("THE SILK MOTH"));
            QCOMPARE(outcomeLabel(mod(), "silk/classroom.ito", 0, false), prizes);
        }
        QVERIFY(oneUndoRestoresAll());
    }

    void anImpossibleLinkSaysWhy()
    {
        const Dialogs dialogs({Dialogs::press("OK", "cannot start a fight")});
        drag(port("Downtown", 0), card("THE SILK MOTH"));
        QVERIFY(!session().project().isModified());
    }

    void draggingIntoTheEmptyMakesAPart()
    {
        drag(port("AFTER CLASS", 1), empty());
        {
            const Dialogs dialogs({Dialogs::answer("THE JANITOR"), Dialogs::press("Keep It as the Extra Result")});
            QVERIFY(pick({"New Enemy"}));
        }
        QCOMPARE(outcomeLabel(mod(), "silk/classroom.ito", 0, false), "THE JANITOR, Reason -2");
        QTRY_COMPARE(m_map->selected(), node("THE JANITOR"));
        QVERIFY(oneUndoRestoresAll());
    }

    void anArrowsHeadRewires()
    {
        drag(headAt("THE LAST GIRL"), card("THE LAST GIRL"));
        QVERIFY(!session().project().isModified());
        const Dialogs dialogs({Dialogs::press("Do It Anyway", "No route")});
        drag(headAt("THE LAST GIRL"), card("MADE TO MEASURE"));
        QCOMPARE(outcomeLabel(mod(), "silk/mill.ito", 0, true), "Ending C: MADE TO MEASURE");
        QVERIFY(oneUndoRestoresAll());
    }

    void escapeCancelsADrag()
    {
        QTest::mousePress(m_window->windowHandle(), Qt::LeftButton, {}, card("Downtown"));
        QTest::mouseMove(m_window->windowHandle(), card("Village"));
        QVERIFY(m_window->statusBar()->currentMessage().contains("Nothing can lead to a step"));
        QTest::mouseMove(m_window->windowHandle(), card("LOW TIDE"));
        press(Qt::Key_Escape);
        QTest::mouseRelease(m_window->windowHandle(), Qt::LeftButton, {}, card("LOW TIDE"));
        QVERIFY(!session().project().isModified());
    }

    void deleteUnlinksAnArrowOrACard()
    {
        const Dialogs dialogs({Dialogs::press("Delete", "AFTER CLASS")});
        QTest::mouseClick(m_window->windowHandle(), Qt::LeftButton, {}, headAt("AFTER CLASS"));
        press(Qt::Key_Delete);
        QCOMPARE(eventOfStep(0), "");
        QVERIFY(mod().file("silk/classroom.ito"));
        QVERIFY(oneUndoRestoresAll());

        QTest::mouseClick(m_window->windowHandle(), Qt::LeftButton, {}, card("AFTER CLASS"));
        press(Qt::Key_Delete);
        QVERIFY(!mod().file("silk/classroom.ito"));
    }

    void theKeyboardLinksThroughTheMenu()
    {
        session().setCurrent({"silk/xray.ito"});
        QContextMenuEvent event(QContextMenuEvent::Keyboard, {}, {});
        QApplication::sendEvent(m_map, &event);
        QVERIFY(pick({"Option B: Failure", "Lead To", "Ending B"}));
        QCOMPARE(outcomeLabel(mod(), "silk/xray.ito", 1, false), "Stamina -1, Ending B: THE END OF THE SHIFT");
    }

    void anEventMovesByCutAndPaste()
    {
        goTo({"silk/xray.ito"});
        press(Qt::Key_X, Qt::ControlModifier);
        QVERIFY(!mod().file("silk/xray.ito"));
        goTo(Mystery(mod(), "silk.ito").step(2).placeAddress);
        press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(eventOfStep(2), "A CLEAR PICTURE");
        trigger(*m_window, "undo");
        QVERIFY(oneUndoRestoresAll());
    }

    void theKeysBelongToTheTextWhileTyping()
    {
        session().reveal({"silk/xray.ito", "event", "flavor"});
        press(Qt::Key_X, Qt::ControlModifier);
        QVERIFY(!session().project().isModified());
    }

    void aStepGoesToAnotherModWithItsArt()
    {
        goTo(Mystery(mod(), "silk.ito").step(5).placeAddress);
        press(Qt::Key_C, Qt::ControlModifier);
        open("short");
        goTo(Mystery(mod(), "short.ito").step(1).placeAddress);
        trigger(*m_window, "paste");
        QCOMPARE(eventOfStep(2), "THE REELING ROOM");
        trigger(*m_window, "save");
        QCOMPARE(m_folder->read("short/art/moth1.png"), *templateMod().file("silk/art/moth1.png")->bytes());
    }

    void eachCommandIsOneUndoStep_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<int>("newFiles");
        QTest::newRow("duplicate") << "duplicate" << 1;
        QTest::newRow("chain") << "duplicateChain" << 3;
        QTest::newRow("split") << "splitEvent" << 1;
    }

    void eachCommandIsOneUndoStep()
    {
        QFETCH(QString, command);
        goTo({"silk/mill.ito"});
        trigger(*m_window, command);
        QTEST(int(mod().files().size() - session().project().saved().files().size()), "newFiles");
        QVERIFY(oneUndoRestoresAll());
    }

    void anUnlinkedEventIsDroppedWhereItBelongs()
    {
        {
            const Dialogs dialogs({Dialogs::answer("LATER")});
            askForUnlinkedEvent(session(), m_window.get());
        }
        QVERIFY(session().storyboard().branches().last().isDraft);
        const Address event{"silk/later.ito"};
        const Address step = Mystery(mod(), "silk.ito").step(2).placeAddress;
        const Dialogs none({});
        QVERIFY(!(OutlineDrop{event, {}, {"silk/moth.ito"}}.makesSense(mod())));
        OutlineDrop{event, {}, step}.carryOut(session(), m_window.get(), {});
        QCOMPARE(eventOfStep(2), "LATER");

        OutlineDrop{{"silk/xray.ito"}, Mystery(mod(), "silk.ito").step(1).placeAddress, event}.carryOut(
            session(), m_window.get(), {});
        QCOMPARE(eventOfStep(1), "");
        QCOMPARE(outcomeLabel(mod(), event.file, 0, true), "A CLEAR PICTURE");
        OutlineDrop{step, {}, Mystery(mod(), "silk.ito").step(0).placeAddress}.carryOut(session(), m_window.get(), {});
        QCOMPARE(eventOfStep(0), "LATER");
    }
};

ITOMAKI_TEST(TestRewiring)
#include "tst_rewiring.moc"
