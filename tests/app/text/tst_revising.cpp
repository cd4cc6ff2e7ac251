#include "app/script/scriptedit.h"
#include "app/textview/spellcheck.h"
#include "core/mod/changes.h"
#include "core/mod/mystery.h"
#include "core/sidecar/notes.h"
#include "core/text/csv.h"
#include "core/text/exchange.h"
#include "tests/app/stage/onstage.h"
#include "tests/support/suite.h"

#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QRandomGenerator>
#include <QTextBlock>
#include <QTreeWidget>

using namespace itomaki;
using namespace itomaki::testing;

class TestRevising : public QObject, OnStage
{
    Q_OBJECT

    const Address m_button{"silk/xray.ito", "event", "optiona"};
    const Address m_text = m_button.withKey("flavor");

    ScriptEdit &script() const { return *visibleChild<ScriptEdit>(*m_window); }
    QString label(const QString &name) const { return visibleChild<QLabel>(*m_window, name)->text(); }
    QString block() const { return script().textCursor().block().text(); }
    bool isUnchanged() const { return changesBetween(session().project().saved(), mod()).isEmpty(); }

    void writeIn(const Address &field)
    {
        trigger(*m_window, "view/script");
        session().reveal(field);
    }

    void choose(const QString &boxName, const QString &start) const
    {
        auto *box = visibleChild<QComboBox>(*m_window, boxName);
        box->setCurrentIndex(box->findText(start, Qt::MatchStartsWith));
        emit box->activated(box->currentIndex());
    }

    [[nodiscard]] bool pickAtCaret(const QStringList &path)
    {
        QContextMenuEvent event(QContextMenuEvent::Keyboard, {}, {});
        QApplication::sendEvent(QApplication::focusWidget(), &event);
        auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
        return menu && pickFromMenu(*menu, path) && reactivate(*m_window);
    }

    [[nodiscard]] bool awaitDictionary() const
    {
        return QTest::qWaitFor([this] { return SpellCheck::of(session()).own().speller().dictionary() != nullptr; },
                               30'000);
    }

    /// Whether each block says what the project does.
    bool isInStep() const
    {
        QCoreApplication::processEvents();
        const ScriptTexts texts(session());
        QStringList wanted;
        for (const ScriptLine &line : script().lines())
            wanted.append(texts.lineOf(line.row).shown);
        return script().document()->toRawText() == wanted.join(QChar::ParagraphSeparator);
    }

private slots:
    void init() { open("example"); }
    void cleanup() { m_window.reset(); }

    void typingInTheScriptReachesFileScreenAndForm()
    {
        writeIn(m_button);
        type(" \"now\"");
        press(Qt::Key_Return);
        type("x");
        QCOMPARE(mod().value(m_button), "study the film 'now'#x");
        QCOMPARE(visibleChild<QPlainTextEdit>(*m_window, "event/optiona")->toPlainText(), "study the film 'now'\nx");
        QCOMPARE(shown().file, m_button.file);
        QVERIFY(isInStep());
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(isUnchanged() && isInStep() && script().hasFocus());
        press(Qt::Key_Tab);
        QCOMPARE(session().current(), m_button.withKey("successa"));
    }

    void noKeyJoinsTwoTextsOrChangesAHeading()
    {
        writeIn(m_button);
        press(Qt::Key_Delete);
        press(Qt::Key_Home);
        press(Qt::Key_Backspace);
        press(Qt::Key_Backspace, Qt::ControlModifier);
        press(Qt::Key_A, Qt::ControlModifier);
        type("x");
        script().cut();
        QVERIFY(QGuiApplication::clipboard()->text().contains("Intro\n\nThey say a red thread"));
        QVERIFY(isInStep());
        session().setCurrent({"silk.ito", "intro"});
        type("x");
        press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(isUnchanged() && isInStep());
    }

    void anyKeysLeaveScriptAndProjectInStep()
    {
        const QList<QKeyCombination> keys{Qt::Key_A,
                                          Qt::Key_Space,
                                          Qt::Key_NumberSign,
                                          Qt::Key_Return,
                                          Qt::Key_Backspace,
                                          Qt::Key_Delete,
                                          Qt::Key_Tab,
                                          Qt::Key_Up,
                                          Qt::Key_Down,
                                          Qt::Key_Right,
                                          Qt::Key_Home,
                                          Qt::SHIFT | Qt::Key_Down,
                                          Qt::SHIFT | Qt::Key_End,
                                          Qt::CTRL | Qt::Key_Backspace,
                                          Qt::CTRL | Qt::Key_Delete,
                                          Qt::CTRL | Qt::Key_X,
                                          Qt::CTRL | Qt::Key_V,
                                          Qt::CTRL | Qt::Key_Z,
                                          Qt::CTRL | Qt::Key_Y};
        QRandomGenerator random(7);
        writeIn(m_text);
        for (int round = 0; round < 300; ++round) {
            const QKeyCombination key = keys[random.bounded(int(keys.size()))];
            press(key.key(), key.keyboardModifiers());
            QVERIFY2(isInStep(), qPrintable(QString::number(round)));
        }
        undoAll(session().project());
        QVERIFY(isUnchanged() && isInStep());
    }

    void anEmptiedPageStaysUnderTheCaret()
    {
        const Address page{"silk.ito", "intro", "text_two"};
        writeIn(page);
        session().revealText(page, {0, int(mod().value(page).size())});
        press(Qt::Key_Delete);
        QGuiApplication::clipboard()->setText("One\r\n\r\ntwo");
        press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(mod().value(page), "One##two");
        QVERIFY(isInStep());
    }

    void theScriptFollowsWhatIsAddedAndReplacesItsStandIn()
    {
        writeIn(m_text);
        trigger(*m_window, "addStep");
        QVERIFY(script().hasFocus());
        press(Qt::Key_End);
        type("Go on");
        QCOMPARE(mod().value(Mystery(mod(), "silk.ito").step(5).textAddress), "Go on");
        QVERIFY(isInStep());
    }

    void countsAndRoutes()
    {
        writeIn(m_button);
        press(Qt::Key_Home, Qt::ShiftModifier);
        QVERIFY2(label("scriptCounts").startsWith("Selected: 3 word"), qPrintable(label("scriptCounts")));
        QVERIFY(label("scriptCounts").endsWith("All: " + countText(mod(), scriptOf(session().item())).label()));
        choose("scriptRoute", "A way to Ending B");
        QTRY_VERIFY(!script().toPlainText().contains("THE SILK MOTH"));
        QVERIFY(script().toPlainText().contains("THE END OF THE SHIFT"));
        session().reveal({"silk/moth.ito", "enemy", "name"});
        QCOMPARE(block(), "THE SILK MOTH");
    }

    void everyEditorCorrectsAWord_data()
    {
        QTest::addColumn<QString>("page");
        QTest::addColumn<Address>("field");
        for (const char *page : {"screen", "form", "source", "script"})
            QTest::newRow(page) << page << m_text;
        QTest::newRow("a line of the form") << "form" << m_text.withKey("about");
    }

    void everyEditorCorrectsAWord()
    {
        QFETCH(QString, page);
        QFETCH(Address, field);
        session().project().setValue(field, "Wrold");
        QVERIFY(awaitDictionary());
        session().setCurrent(field);
        trigger(*m_window, "view/" + page);
        session().reveal(field);
        QVERIFY(pickAtCaret({"World"}));
        QCOMPARE(mod().value(field), "World");
    }

    void markingAWordChangesNoByte()
    {
        const QString odd = "wrnog\u00A0and\uFDD0 more";
        session().project().setValue(m_text, odd);
        QVERIFY(awaitDictionary());
        writeIn(m_text);
        m_window->grab();
        QCOMPARE(script().textCursor().block().layout()->formats().size(), 1);
        QCOMPARE(mod().value(m_text), odd);
    }

    void walksThroughAllMisspellings()
    {
        session().project().setValue(m_text, "Teh Zorblat and teh wrold, teh end");
        session().project().setValue(m_button, "zorblat teh");
        trigger(*m_window, "nextMisspelling");
        const auto *correction = visibleChild<QLineEdit>(*m_window, "correction");
        const auto *list = visibleChild<QTreeWidget>(*m_window, "misspellings");
        QTRY_COMPARE_WITH_TIMEOUT(correction->text(), "The", 30'000);
        QCOMPARE(list->topLevelItemCount(), 7);
        press(Qt::Key_Return);
        QTRY_COMPARE(list->topLevelItemCount(), 6);
        click(*m_window, "Add Word");
        QTRY_COMPARE(correction->text(), "the");
        click(*m_window, "Change All");
        QTRY_COMPARE(correction->text(), "world");
        click(*m_window, "Change");
        QTRY_COMPARE(label("spellingState"), "No word is misspelt.");
        QCOMPARE(mod().value(m_text), "The Zorblat and the world, the end");
        QCOMPARE(mod().value(m_button), "zorblat the");

        SpellCheck::of(session()).setDictionary("xx_YY");
        QTRY_VERIFY(label("spellingState").contains("choose Add a Dictionary"));
    }

    void aNoteIsTypedListedAndUndone()
    {
        session().visit(m_text);
        press(Qt::Key_M, Qt::ControlModifier);
        type("too gory");
        QCOMPARE(noteText(session().item(), m_text), "too gory");
        QTRY_COMPARE(commandOf(*m_window, "nextToDo")->iconText(), "1 to do");
        session().reveal({"silk.ito", "intro", "text_one"});
        const auto *note = visibleChild<QPlainTextEdit>(*m_window, "note");
        QCOMPARE(note->toPlainText(), "");
        press(Qt::Key_F4);
        QVERIFY(note->hasFocus());
        QCOMPARE(note->toPlainText(), "too gory");
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(note->toPlainText(), "");
        QVERIFY(isUnchanged());
    }

    void textGoesOutAndComesBackAsOneStep()
    {
        const QString path = m_folder->path("out.csv");
        {
            const Dialogs dialogs({Dialogs::choose(path), Dialogs::press("OK", "Saved")});
            trigger(*m_window, "handOut");
        }
        TextTable table = *readTextTable(path);
        for (int row = 0; row < 4; ++row)
            table.rows[row].target = "NEW";
        table.rows[3].source = "older";
        m_folder->write("out.csv", writeCsv(table));

        const Dialogs dialogs({Dialogs::choose(path), [](QDialog &dialog) {
                                   auto *into = visibleChild<QComboBox>(dialog, "mergeInto");
                                   into->setCurrentIndex(0);
                                   emit into->activated(0);
                                   auto *rows = visibleChild<QTreeWidget>(dialog);
                                   const QString reason = rows->topLevelItem(0)->text(1);
                                   rows->setCurrentItem(rows->topLevelItem(3));
                                   const QString before =
                                       visibleChild<QPlainTextEdit>(dialog, "textBefore")->toPlainText();
                                   // A word in the place of a paragraph is not ticked.
                                   QCOMPARE(rows->topLevelItem(1)->checkState(0), Qt::Unchecked);
                                   rows->topLevelItem(1)->setCheckState(2, Qt::Checked);
                                   click(dialog, "Take It In");
                                   QVERIFY(reason.contains("no longer matches"));
                                   QCOMPARE(before, "RED THREAD");
                               }});
        trigger(*m_window, "mergeText");
        QCOMPARE(std::ranges::count(extractText(session().item()).rows, QString("NEW"), &TextRow::source), 1);
        QVERIFY(noteText(session().item(), {"silk.ito", "mystery"}).endsWith("NEW"));
        trigger(*m_window, "undo");
        QVERIFY(isUnchanged());
    }

    void aTranslationOfNoKnownLanguageWaitsForAChoice()
    {
        const QString path = m_folder->write("back.csv",
                                             "id,source,target\ncard_a/name,RED THREAD,"
                                             "un fil rouge qui ne casse pas et qui ne finit jamais nulle part\n");
        const Dialogs dialogs({Dialogs::choose(path), [](QDialog &dialog) {
                                   const int listed = visibleChild<QTreeWidget>(dialog)->topLevelItemCount();
                                   auto *into = visibleChild<QComboBox>(dialog, "mergeInto");
                                   into->setCurrentIndex(into->findData("fr"));
                                   emit into->activated(into->currentIndex());
                                   click(dialog, "Take It In");
                                   QCOMPARE(listed, 0);
                               }});
        trigger(*m_window, "mergeText");
        const Address name{"silk.ito", "card_a", "name"};
        QCOMPARE(mod().value(name), "RED THREAD");
        QVERIFY(Translation::read(session().item(), "fr")->text(name).startsWith("un fil"));
    }

    void aSheetThatIsNotUnicodeWaitsForItsEncoding()
    {
        const QString path = m_folder->write("back.csv", "id,source,target\ncard_a/name,RED THREAD,RED THREAD \xB3\n");
        const Dialogs dialogs(
            {Dialogs::choose(path), [](QDialog &dialog) {
                 QVERIFY(visibleChild<QLabel>(dialog, "mergeSummary")->text().contains("which code page"));
                 auto *encoding = visibleChild<QComboBox>(dialog, "mergeEncoding");
                 encoding->setCurrentIndex(encoding->findData(1250));
                 emit encoding->activated(encoding->currentIndex());
                 click(dialog, "Take It In");
             }});
        trigger(*m_window, "mergeText");
        QCOMPARE(mod().value({"silk.ito", "card_a", "name"}), "RED THREAD ł");
    }

    void aHandoutAsksBeforeItReplacesFilledInTargets()
    {
        const QByteArray filled = "id,source,target\ncard_a/name,RED THREAD,FIL ROUGE\n";
        const Dialogs dialogs({Dialogs::choose(m_folder->write("back.csv", filled)), Dialogs::press("Yes"),
                               Dialogs::press("Cancel", "1 filled-in")});
        trigger(*m_window, "handOut");
        QCOMPARE(m_folder->read("back.csv"), filled);
    }

    void aTranslatorsPoGoesIntoItsLanguage()
    {
        const QString path = m_folder->write("back.po",
                                             "msgid \"\"\nmsgstr \"Language: fr_FR\\n\"\n\nmsgctxt "
                                             "\"card_a/name\"\nmsgid \"RED THREAD\"\nmsgstr \"FIL ROUGE\"\n");
        const Dialogs dialogs({Dialogs::choose(path), Dialogs::press("Take It In")});
        trigger(*m_window, "mergeText");
        const Address name{"silk.ito", "card_a", "name"};
        QCOMPARE(mod().value(name), "RED THREAD");
        QCOMPARE(Translation::read(session().item(), "fr")->text(name), "FIL ROUGE");
    }
};

ITOMAKI_TEST(TestRevising)
#include "tst_revising.moc"
