#include "app/commands/applyfix.h"
#include "app/script/scriptedit.h"
#include "app/start/draftdialog.h"
#include "core/checks/check.h"
#include "core/mod/labels.h"
#include "core/mod/mystery.h"
#include "core/mod/references.h"
#include "core/story/reach.h"
#include "tests/app/stage/onstage.h"
#include "tests/support/suite.h"

#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QTableView>

using namespace itomaki;
using namespace itomaki::testing;

/// From a draft, the script or a recipe to a plot, in the window.
class TestDrafting : public QObject, OnStage
{
    Q_OBJECT

    /// Waits for the table to show a passage, and selects it.
    static int selectPassage(QDialog &dialog, const QString &start)
    {
        auto *table = visibleChild<QTableView>(dialog, "passages");
        QModelIndexList found;
        std::ignore = QTest::qWaitFor(
            [&] {
                found = table->model()->match(table->model()->index(0, 0), Qt::DisplayRole, start);
                return !found.isEmpty();
            },
            patience);
        table->selectRow(found.value(0).row());
        return found.value(0).row();
    }

    static QString fateOf(const QDialog &dialog, int row)
    {
        return visibleChild<QTableView>(dialog, "passages")->model()->index(row, 1).data().toString();
    }

    static void pickItem(QDialog &dialog, const QString &name, const QString &start)
    {
        auto *box = visibleChild<QComboBox>(dialog, name);
        box->setCurrentIndex(box->findText(start, Qt::MatchStartsWith));
        emit box->activated(box->currentIndex());
    }

    void create(QDialog &dialog) const
    {
        visibleChild<QLineEdit>(dialog, "folder")->setText(m_folder->path("made"));
        click(dialog, "Create");
    }

    [[nodiscard]] bool propose(const QString &letters) const
    {
        press(Qt::Key_Return, Qt::ControlModifier);
        QWidget *box = QApplication::activePopupWidget();
        if (!box)
            return false;
        QTest::keyClicks(box->focusWidget(), letters);
        QTest::keyClick(box->focusWidget(), Qt::Key_Return);
        return reactivate(*m_window);
    }

    QString eventOn(int step) const
    {
        const File *event = linkedFile(mod(), Mystery(mod(), session().item().file()).step(step).eventAddress);
        return event ? fileTitle(mod(), event->path()) : QString();
    }

private slots:
    void init() { open("short"); }

    void aDraftIsShownBeforeItIsMadeAndAnEventCanMove()
    {
        const Dialogs dialogs({[this](QDialog &dialog) {
            const int row = selectPassage(dialog, "Failure: Something inside");
            QVERIFY2(fateOf(dialog, row).contains("Reason -2"), qPrintable(fateOf(dialog, row)));
            const int stoker = selectPassage(dialog, "The Stoker");
            QVERIFY(fateOf(dialog, stoker).contains("on step 3"));
            pickItem(dialog, "step", "Step 1");
            QTRY_VERIFY(fateOf(dialog, stoker).contains("on step 1"));
            QVERIFY(m_folder->contents("made").isEmpty());
            create(dialog);
        }});
        QVERIFY(m_window->openFile(testData("drafts/bathhouse.md")));
        QCOMPARE(itemTitle(session().item()), "THE TEPID TALE OF THE TENTH BATHER");
        QCOMPARE(eventOn(0), "THE STOKER");
        QCOMPARE(eventOn(1), "THE WET SHOES");
        QCOMPARE(notesAsToDos(session().item()).size(), 1);
    }

    void pastedProseIsSharedOutByHand()
    {
        auto *pasted = new QMimeData;
        pasted->setHtml("<p>It <b>rains</b>. You go out. You drown.</p>");
        QGuiApplication::clipboard()->setMimeData(pasted);
        const Dialogs dialogs({[this](QDialog &dialog) {
            click(dialog, "Paste");
            selectPassage(dialog, "It rains.");
            click(dialog, "Split into Sentences");
            selectPassage(dialog, "You go out.");
            pickItem(dialog, "role", "A step");
            const int last = selectPassage(dialog, "You drown.");
            pickItem(dialog, "role", "A card");
            QTRY_VERIFY(fateOf(dialog, last).contains("Card"));
            QTest::keyClick(&dialog, Qt::Key_Z, Qt::ControlModifier);
            pickItem(dialog, "role", "An ending");
            create(dialog);
        }});
        trigger(*m_window, "newFromDraft");
        const Mystery mystery(mod(), session().item().file());
        QCOMPARE(mystery.value("intro", "text_one"), "It rains.");
        QCOMPARE(mystery.value("progress", "one_txt"), "You go out.");
        QCOMPARE(mystery.value("ending_a", "end_txta"), "You drown.");
        QVERIFY(mystery.cards().isEmpty());
    }

    void aWholeMysteryIsWrittenInTheScript()
    {
        trigger(*m_window, "view/script");
        session().reveal({"short.ito", "intro", "text_one"});
        QVERIFY(propose("page"));
        type("Later.");
        QCOMPARE(mod().value({"short.ito", "intro", "text_two"}), "Later.");

        session().reveal({"short.ito", "progress", "one_txt"});
        QVERIFY(propose("step"));
        type("The stairs.");
        QVERIFY(propose("hosp"));
        QCOMPARE(Mystery(mod(), "short.ito").step(1).place, "hospital");
        QVERIFY(propose("event the door"));
        type("It is ajar.");
        QCOMPARE(eventOn(1), "THE DOOR");

        press(Qt::Key_Tab);
        type("peer in");
        QVERIFY(propose("per"));
        press(Qt::Key_Tab);
        type("A key.");
        QVERIFY(propose("card brass key"));
        QVERIFY(propose("ending b"));
        press(Qt::Key_Tab);
        type("An eye.");
        QVERIFY(propose("rea -2"));
        QVERIFY(propose("option"));
        type("leave");

        const Event door(mod(), "short/the_door.ito");
        QCOMPARE(QStringList({door.value("flavor"), door.value("optiona"), door.test(0), door.value("successa"),
                              door.value("winprizea"), door.value("extra_winnumbera"), door.value("failurea"),
                              door.value("failprizea"), door.value("failnumbera"), door.value("optionb")})
                     .join('/'),
                 "It is ajar./peer in/perception/A key./card_add/1/An eye./reason/-2/leave");
        QCOMPARE(mod().value({"short.ito", "card_a", "name"}), "BRASS KEY");
        QVERIFY(propose("add end"));
        type("GONE");
        QCOMPARE(mod().value({"short.ito", "ending_c", "end_title"}), "GONE");
    }

    void aRecipeIsOneUndoStepAndItsKeyStaysBeforeItsLock()
    {
        const QMap<QString, QByteArray> before = bytesOf(mod());
        {
            const Dialogs dialogs({Dialogs::recipe("A clue", "TORN MAP", "one of the mystery's two cards")});
            trigger(*m_window, "addRecipe");
        }
        session().visit({"short.ito", "card_a", "name"});
        QVERIFY(visibleChild<QListWidget>(*m_window, "wonAt")->item(0)->text().contains("A STRANGE FIND"));
        QVERIFY(visibleChild<QListWidget>(*m_window, "neededAt")->item(0)->text().contains("THE CHOICE"));

        QCOMPARE(eventOn(0), "A STRANGE FIND");
        session().visit({"short.ito", "progress", "one_loc"});
        for (const QString &answer : QStringList{"Cancel", "Do It Anyway"}) {
            QCOMPARE(eventOn(0), "A STRANGE FIND");
            const Dialogs dialogs({Dialogs::press(answer, "always locked")});
            click(*m_window, "progress/one_loc/down");
        }
        QCOMPARE(eventOn(1), "A STRANGE FIND");
        QVERIFY(reactivate(*m_window));

        const auto lock = [this] {
            return std::ranges::find(session().problems(), QString("lock-before-key"), &Problem::code);
        };
        QTRY_VERIFY(lock() != session().problems().end());
        applyFix(session(), m_window.get(), Problem(*lock()),
                 int(remediesOf(*lock()).indexOf("Play a route that shows it")));
        QCOMPARE(shown().file, "short/the_choice.ito");
        trigger(*m_window, "stopPlaying");
        trigger(*m_window, "undo");
        trigger(*m_window, "undo");
        QCOMPARE(bytesOf(mod()), before);
    }

    void routesTellHowDeadlyItIs()
    {
        open("example");
        trigger(*m_window, "view/routes");
        QTRY_VERIFY_WITH_TIMEOUT(visibleChild<QLabel>(*m_window, "deadliness")->text().contains("player"), patience);
    }
};

ITOMAKI_TEST(TestDrafting)
#include "tst_drafting.moc"
