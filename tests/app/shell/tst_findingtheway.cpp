#include "app/paint/canvaseditor.h"
#include "app/preview/previewpane.h"
#include "app/script/scriptedit.h"
#include "app/stage/screeneditor.h"
#include "core/base/application.h"
#include "core/mod/mystery.h"
#include "core/mod/sidecarfiles.h"
#include "core/sidecar/steptitles.h"
#include "tests/support/driving.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMenuBar>
#include <QScrollArea>
#include <QSignalSpy>
#include <QTest>
#include <QTreeWidget>

using namespace itomaki;
using namespace itomaki::testing;

class FindingTheWayTest : public QObject
{
    Q_OBJECT

    const Address m_text{"silk/keeper.ito", "event", "flavor"};
    std::optional<Folder> m_folder;
    std::unique_ptr<MainWindow> m_window;

    Session &session() const { return m_window->session(); }
    const Snapshot &mod() const { return session().snapshot(); }
    Address step(int index) const { return Mystery(mod(), "silk.ito").step(index).placeAddress; }
    QTreeWidget &outline() const { return *m_window->findChild<QTreeWidget *>("outline"); }
    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    }
    void goInOutline(const Address &part) const
    {
        session().visit(part);
        outline().setFocus();
    }
    QStringList listed() const
    {
        QStringList entries;
        for (const QAction *top : m_window->menuBar()->actions()) {
            emit top->menu()->aboutToShow();
            for (const QAction *action : top->menu()->actions()) {
                if (top->isVisible() && !action->isSeparator())
                    entries.append(action->text().remove('&'));
            }
        }
        return entries;
    }

private slots:
    void init()
    {
        isolateUser();
        m_folder.emplace();
        m_window = openWindow(m_folder->writeTemplate());
    }

    void cleanup() { m_window.reset(); }

    void theMenusAreShortAndListOnlyWhatFits()
    {
        QVERIFY(!listed().contains("Add a Card") && !listed().contains("Stop Playing"));
        QVERIFY(!listed().contains("Add a Character..."));
        QVERIFY(m_window->openFile(m_folder->writeTemplate("short", "other")));
        QVERIFY(listed().contains("Add a Card"));
        QVERIFY2(listed().size() <= 50, qPrintable(listed().join('\n')));
    }

    void goToReachesACommandThatNoMenuHas()
    {
        const Dialogs dialogs({Dialogs::answer("next problem")});
        trigger(*m_window, "goTo");
        QVERIFY(pageOf(*m_window, "problems").isOpen());
    }

    void editActsOnTheText()
    {
        session().revealText(m_text, {0, 4});
        QVERIFY(listed().contains("Cut Text"));
        trigger(*m_window, "cut");
        QCOMPARE(QGuiApplication::clipboard()->text(), "The ");
        QVERIFY(mod().value(m_text).startsWith("house"));
        trigger(*m_window, "paste");
        QCOMPARE(mod().value(m_text), session().project().saved().value(m_text));
    }

    void editActsOnThePixels()
    {
        session().paint(m_text.withKey("image"));
        QTRY_VERIFY(visibleChild<CanvasEditor>(*m_window)->hasFocus());
        press(Qt::Key_A, Qt::ControlModifier);
        QVERIFY(listed().contains("Delete Pixels"));
        press(Qt::Key_D, Qt::ControlModifier);
        QVERIFY(!listed().contains("Delete Pixels") && !session().project().isModified());
        press(Qt::Key_A, Qt::ControlModifier);
        trigger(*m_window, "cut");
        const QList<Change> changes = changesBetween(session().project().saved(), mod());
        QCOMPARE(changes.size(), 1);
        QVERIFY(mod().file(m_text.file) && QGuiApplication::clipboard()->image().size() == QSize(195, 164));
    }

    void editActsOnThePart_data()
    {
        QTest::addColumn<Address>("part");
        QTest::addColumn<QString>("entry");
        QTest::addColumn<QString>("harm");
        QTest::newRow("step") << Address{"silk.ito", "progress", "thr_loc"} << "Delete Step 3" << "";
        QTest::newRow("card") << Address{"silk.ito", "card_b"} << "Delete Card B" << "which is not written";
        QTest::newRow("ending") << Address{"silk.ito", "ending_c"} << "Delete Ending C" << "which is not written";
    }

    void editActsOnThePart()
    {
        QFETCH(Address, part);
        QFETCH(QString, entry);
        QFETCH(QString, harm);
        goInOutline(part);
        QVERIFY2(listed().contains(entry), qPrintable(listed().join('\n')));
        const Dialogs dialogs(harm.isEmpty() ? QList<Dialogs::Handler>() : QList{Dialogs::press("Do It Anyway", harm)});
        press(Qt::Key_Delete);
        QVERIFY(reactivate(*m_window));
        QVERIFY(session().project().isModified());
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!session().project().isModified());
    }

    void aWritersHabitsRestructureNothing()
    {
        session().reveal(Mystery(mod(), "silk.ito").step(1).textAddress);
        const Snapshot before = mod();
        press(Qt::Key_D, Qt::ControlModifier);
        press(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
        press(Qt::Key_Up, Qt::AltModifier);
        press(Qt::Key_Delete);
        QVERIFY(changesBetween(before, mod()).isEmpty());
        outline().setFocus();
        press(Qt::Key_Up, Qt::AltModifier);
        QCOMPARE(mod().value(step(0)), "hospital");
    }

    void anOptionIsSeenWholeOnAnyTab_data()
    {
        QTest::addColumn<QString>("tab");
        for (const char *tab : {"screen", "script", "map", "source"})
            QTest::newRow(tab) << tab;
    }

    void anOptionIsSeenWholeOnAnyTab()
    {
        QFETCH(QString, tab);
        m_window->resize(1366, 748);
        session().visit({"silk/xray.ito"});
        trigger(*m_window, "view/" + tab);
        click(*m_window, "option/b");
        const QWidget *view = visibleChild<QScrollArea>(*m_window, "formPage")->viewport();
        for (const char *name : {"option/b", "event/optionb", "event/failprizeb"}) {
            const QWidget *field = visibleChild(*m_window, QLatin1String(name));
            QTRY_VERIFY2(view->rect().contains(QRect(field->mapTo(view, QPoint()), field->size())), name);
        }
        QVERIFY(pageOf(*m_window, tab).isOpen());
    }

    void bigArtIsPaintedAtTwiceItsSizeBesideTheScreen()
    {
        session().paint({"silk.ito", "progress", "background"});
        QTRY_VERIFY(visibleChild<CanvasEditor>(*m_window)->zoom() >= 2);
        QVERIFY(m_window->preview().isVisible() && !pageOf(*m_window, "form").isOpen());
        session().reveal(exampleTitle.withKey("mystery_sound"));
        QVERIFY(visibleChild(*m_window, "mystery/mystery_sound"));
    }

    void theMapStaysAndTheCaretIsKept()
    {
        trigger(*m_window, "view/map");
        goInOutline(step(2));
        QVERIFY(pageOf(*m_window, "map").isOpen());

        session().revealText(m_text, {4, 4});
        pageOf(*m_window, "source").open();
        pageOf(*m_window, "screen").open();
        QTRY_VERIFY(visibleChild<ScreenEditor>(*m_window)->hasFocus());
        QTest::keyClicks(QApplication::focusWidget(), "old ");
        QVERIFY(mod().value(m_text).startsWith("The old house"));
    }

    void onlyOneEventShowsItsOutcomesInTheStoryboard()
    {
        const QAbstractItemModel *rows = visibleChild<QListView>(*m_window, "storyboard")->model();
        const int folded = rows->rowCount();
        session().visit(m_text);
        QCOMPARE(rows->rowCount(), folded + 4);
        session().visit({"silk/xray.ito"});
        QCOMPARE(rows->rowCount(), folded + 4);
        session().visit(step(0));
        QCOMPARE(rows->rowCount(), folded);
    }

    void anOutcomeSaysWhereTheStoryGoesAndRareFieldsFold()
    {
        session().visit(m_text.withKey("successc"));
        QCOMPARE(visibleChild<QLabel>(*m_window, "remark")->text(), "Then comes Step 5: Seaside.");
        QVERIFY(!visibleChild(*m_window, "event/author"));
        click(*m_window, "moreFields");
        QVERIFY(visibleChild(*m_window, "event/author"));
        session().visit({"silk/spinner.ito"});
        QVERIFY(visibleChild(*m_window, "option/b")->accessibleName().contains("needs WOODEN TALLY"));
        session().visit(step(5));
        QVERIFY(visibleChild(*m_window, "progress/location"));
    }

    void aStepsTitleStaysWithItAndIsNotShipped()
    {
        session().visit(step(1));
        QTest::keyClicks(visibleChild(*m_window, "stepTitle"), "The film");
        QCOMPARE(outline().currentItem()->text(0), "Step 2: The film");
        outline().setFocus();
        press(Qt::Key_Down, Qt::AltModifier);
        QCOMPARE(authorsTitle(session().item(), step(2)), "Step 3: The film");
        QCOMPARE(stepTitle(session().item(), step(1)), QString());
        press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(stepTitle(session().item(), step(3)), "The film");
        trigger(*m_window, "undo");
        trigger(*m_window, "save");
        QCOMPARE(cli({"export", m_folder->path("silk.ito"), "--to", m_folder->path("out")}).exitCode, 0);
        QVERIFY(std::ranges::none_of(m_folder->contents("out"),
                                     [](const QByteArray &b) { return b.contains("The film\""); }));

        const Dialogs dialogs({Dialogs::answer("Ours"), Dialogs::choose(m_folder->path("out"))});
        trigger(*m_window, "makePack");
        QCOMPARE(stepTitle(session().item(), {"mystery/silk.ito", "progress", "thr_loc"}), "The film");
    }

    void anEventIsAddedWhereTheAuthorIs()
    {
        session().visit(step(2));
        const Dialogs dialogs({Dialogs::answer("THE SHOP")});
        trigger(*m_window, "addEvent");
        QVERIFY(mod().value(Mystery(mod(), "silk.ito").step(2).eventAddress).endsWith("the_shop.ito"));
    }

    void aSecretEndingIsWiredWithoutAnError()
    {
        QVERIFY(m_window->openFile(m_folder->writeTemplate("short", "other")));
        session().visit({"short.ito", "progress", "location"});
        {
            const Dialogs dialogs({Dialogs::answer("THE DOOR")});
            trigger(*m_window, "addEvent");
        }
        const Address event{"short/the_door.ito", "event"};
        QVERIFY(mod().has(Mystery(mod(), "short.ito").step(2).eventAddress));
        session().project().setValue(event.withKey("testa"), "luck");
        QVERIFY(session().isStandIn(event.withKey("failurea")));
        session().reveal(event.withKey("winprizea"));
        auto *results = visibleChild<QComboBox>(*m_window, "event/winprizea");
        emit results->activated(results->findText("Set the ending"));
        QCOMPARE(Mystery(mod(), "short.ito").endings(), QList<int>({0, 1}));
        QCOMPARE(partAfter(mod(), session().storyboard(), {ScreenKind::Outcome, event.file}).section, "ending_b");

        trigger(*m_window, "view/script");
        session().visit({"short.ito", "ending_b", "end_title"});
        auto *title = visibleChild<QLineEdit>(*m_window, "ending_b/end_title");
        title->selectAll();
        QTest::keyClicks(title, "SECRET");
        const auto *script = visibleChild<ScriptEdit>(*m_window);
        QTRY_COMPARE(script->lines().at(script->lineFor(event.withKey("successa"))).remark, "Ending B: SECRET");
    }

    void aBossIsRefusedBeforeItIsNamed()
    {
        const Dialogs dialogs({[](QDialog &dialog) {
            QTest::keyClick(visibleChild(dialog, "recipes"), Qt::Key_End);
            Dialogs::press("Cancel", "already ends the mystery")(dialog);
        }});
        trigger(*m_window, "addRecipe");
    }

    void aNewLanguageRestartsWithTheSameMod()
    {
        const QSignalSpy restarts(m_window.get(), &MainWindow::restartWanted);
        const Dialogs dialogs(
            {[](QDialog &dialog) { QTest::keyClick(visibleChild(dialog, "interfaceLanguage"), Qt::Key_End); },
             Dialogs::press("Restart")});
        trigger(*m_window, "preferences");
        QCOMPARE(chosenLanguage(), "ja");
        QCOMPARE(restarts.value(0).value(0).toStringList(), QStringList(m_folder->path("silk.ito")));
    }
};

ITOMAKI_TEST(FindingTheWayTest)
#include "tst_findingtheway.moc"
