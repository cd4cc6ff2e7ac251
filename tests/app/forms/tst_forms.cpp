#include "app/forms/fieldrow.h"
#include "app/preview/gamepalette.h"
#include "app/preview/previewpane.h"
#include "app/preview/screenview.h"
#include "app/widgets/barchart.h"
#include "app/widgets/plaintext.h"
#include "core/checks/check.h"
#include "core/mod/mystery.h"
#include "core/mod/references.h"
#include "core/story/chosenweapons.h"
#include "core/story/reach.h"
#include "tests/support/driving.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QSpinBox>
#include <QStatusBar>
#include <QTest>
#include <QTextBlock>
#include <QTreeWidget>

using namespace itomaki;
using namespace itomaki::testing;

namespace {

/// Counts how often a widget is painted, and how often with less height than it needs.
class PaintCounter : public QObject
{
public:
    int all = 0;
    int squeezed = 0;

    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (const auto *widget = qobject_cast<QWidget *>(watched); event->type() == QEvent::Paint) {
            ++all;
            squeezed += widget->height() < widget->minimumSizeHint().height() ? 1 : 0;
        }
        return false;
    }
};

} // namespace

class TestForms : public QObject
{
    Q_OBJECT

    void open(const QString &name = "example")
    {
        m_window = openWindow(m_folder->writeTemplate(name));
        trigger(*m_window, "view/form");
        m_window->session().visit({m_window->session().item().file()});
    }
    const Snapshot &mod() const { return m_window->session().snapshot(); }
    QString value(const QString &section, const QString &key) const
    {
        return itemOf(mod()).document().value(section, key);
    }

    template <typename T = QWidget>
    T *widget(const QString &name) const
    {
        return visibleChild<T>(*m_window, name);
    }

    void goTo(const QString &rowStart) const
    {
        auto *outline = widget<QTreeWidget>("outline");
        QTreeWidgetItem *row = outline->findItems(rowStart, Qt::MatchStartsWith | Qt::MatchRecursive).value(0);
        QVERIFY2(row, qPrintable(rowStart));
        outline->scrollToItem(row);
        QTest::mouseClick(outline->viewport(), Qt::LeftButton, {}, outline->visualItemRect(row).center());
    }

    void type(const QString &field, const QString &text) const
    {
        QWidget *input = widget(field);
        QVERIFY2(input, qPrintable(field));
        input->setFocus();
        QTest::keyClick(input, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(input, text);
    }

    void pick(const QString &field, const QString &itemStart) const
    {
        auto *box = widget<QComboBox>(field);
        QVERIFY2(box && box->findText(itemStart, Qt::MatchStartsWith) >= 0, qPrintable(field + ' ' + itemStart));
        box->showPopup();
        box->view()->setCurrentIndex(box->model()->index(box->findText(itemStart, Qt::MatchStartsWith), 0));
        QTest::keyClick(box->view(), Qt::Key_Return);
        QVERIFY(reactivate(*m_window));
    }

    void clickAndAnswer(const QString &button, const QString &text) const
    {
        const Dialogs dialogs({Dialogs::answer(text)});
        click(*m_window, button);
        QVERIFY(reactivate(*m_window));
    }

    std::unique_ptr<Folder> m_folder;
    std::unique_ptr<MainWindow> m_window;

private slots:
    void aFormThatLagsShowsWhatHoldsByThen()
    {
        open();
        Session &session = m_window->session();
        const Address name{"silk/xray.ito", "event", "name"};
        goTo("A CLEAR PICTURE");
        QCOMPARE(widget<QLabel>("formTitle")->text(), "A CLEAR PICTURE");
        // All before the event loop comes round.
        session.visit({"silk/mill.ito"});
        session.project().setValue(name, "CHANGED MEANWHILE");
        session.visit(name);
        QCOMPARE(widget<QLineEdit>("event/name")->text(), "CHANGED MEANWHILE");
        QVERIFY(widget("event/name")->updatesEnabled());
    }
    void init()
    {
        isolateUser();
        m_folder = std::make_unique<Folder>();
    }

    void cleanup() { m_window.reset(); }

    void theFightIsEstimatedAsItsFiguresAreTyped()
    {
        open();
        m_window->session().reveal({"silk/moth.ito", "enemy", "health"});
        type("enemy/health", "4");
        QVERIFY(widget<QLabel>("fightVerdict")->text().startsWith("Easier"));
        type("enemy/health", "400");
        QVERIFY(widget<QLabel>("fightVerdict")->text().startsWith("Over twice"));

        const Dialogs dialogs({[](QDialog &dialog) {
            dialog.findChild<QSpinBox *>("damage2")->setValue(400);
            dialog.findChild<QSpinBox *>("hit2")->setValue(100);
            click(dialog, "OK");
        }});
        click(*m_window, "adjustWeapons");
        QVERIFY(widget<BarChart>("fightChart")->bars().at(2).value.startsWith("1.0 rounds"));
        QCOMPARE(chosenWeapons().last().damage, 400);
    }

    void aTestOfAStatShowsItsChances()
    {
        open();
        m_window->session().reveal({"silk/xray.ito", "event", "testa"});
        pick("event/testa", "Luck");
        QVERIFY(widget<QLabel>("event/testa/chances")->text().contains(QRegularExpression("33%.*83%")));
        pick("event/testa", "None");
        QVERIFY(!widget("event/testa/chances"));
    }

    void everyKeyHasAFieldAndLookingChangesNothing()
    {
        open();
        for (const QString &file : QStringList{"silk.ito", "silk/xray.ito", "silk/moth.ito"}) {
            for (const SectionSpec &section : sectionSpecs(mod().document(file).kind())) {
                for (const Field &field : section.fields) {
                    m_window->session().reveal({file, section.name, field.key});
                    const QString name = section.name + '/' + field.key;
                    QVERIFY2(widget(name) && widget(name)->hasFocus(), qPrintable(name));
                }
            }
        }
        QCOMPARE(m_window->session().project().history().count(), 0);
    }

    void typingReachesFileCounterAndPreview()
    {
        open();
        goTo("Intro");
        const QImage before = m_window->preview().view().image();
        type("intro/text_one", "She said \"no\"");
        auto *input = widget<QPlainTextEdit>("intro/text_one");
        QTest::keyClick(input, Qt::Key_Return);
        QTest::keyClicks(input, "a#b");
        QCOMPARE(value("intro", "text_one"), "She said 'no'#a#b");
        QCOMPARE(input->toPlainText(), "She said 'no'\na\nb");
        QVERIFY(widget<QLabel>("intro/text_one/count")->text().startsWith("3 of 12 line"));
        QVERIFY(m_window->preview().view().image() != before);
        QVERIFY(m_window->isWindowModified());
    }

    void pastedTextIsAsTheGameNeedsIt()
    {
        open();
        QGuiApplication::clipboard()->setText(QString::fromUtf16(u"Cafe\u0301\v\uFA19"));
        for (const QString &key : QStringList{"name", "description"}) {
            type("mystery/" + key, "A");
            QTest::keyClick(widget("mystery/" + key), Qt::Key_V, Qt::ControlModifier);
            QTest::keyClicks(widget("mystery/" + key), "!");
            QCOMPARE(value("mystery", key), QString::fromUtf16(u"ACaf\u00E9#\uFA19!"));
        }
    }

    void aTextFieldGrowsToShowAllItsLines()
    {
        open();
        goTo("Intro");
        for (const char *page : {"intro/text_one", "intro/text_two", "intro/text_thr"}) {
            auto *input = widget<QPlainTextEdit>(QLatin1String(page));
            QTextCursor end(input->document());
            end.movePosition(QTextCursor::End);
            QTRY_VERIFY(input->viewport()->rect().contains(input->cursorRect(end)));
        }
    }

    void aRefreshLeavesCaretAndCompositionAlone()
    {
        open();
        m_window->session().reveal({"silk.ito", "intro", "text_one"});
        auto *input = widget<QPlainTextEdit>("intro/text_one");
        QTest::keyClick(input, Qt::Key_Home, Qt::ControlModifier);
        QTest::keyClick(input, Qt::Key_Right);
        QTest::keyClicks(input, "xy");
        QInputMethodEvent composing(QString::fromUtf16(u"いと"), {});
        QApplication::sendEvent(input, &composing);
        m_window->session().project().setValue({"silk/xray.ito", "event", "name"}, "ELSEWHERE");
        QCOMPARE(input->textCursor().position(), 3);
        QCOMPARE(input->document()->begin().layout()->preeditAreaText(), QString::fromUtf16(u"いと"));
        QInputMethodEvent done;
        done.setCommitString(QString::fromUtf16(u"糸"));
        QApplication::sendEvent(input, &done);
        QVERIFY(value("intro", "text_one").startsWith(QString::fromUtf16(u"Txy糸hey say")));
    }

    void undoCrossesFieldsAndFiles()
    {
        open();
        goTo("THE LAST GIRL");
        type("event/name", "UME");
        goTo("Mystery");
        type("mystery/author", "Me");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(widget<QLineEdit>("mystery/author")->text(), "Itomaki");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(widget<QLineEdit>("event/name")->text(), "THE LAST GIRL");
        QVERIFY(!m_window->isWindowModified());
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(widget<QLineEdit>("event/name")->text(), "UME");
    }

    void listsKeepUnknownValuesAndIgnoreAPassingWheel()
    {
        m_window = openWindow(
            m_folder->write("e.ito", "[event]\nlocation=moon\nwinprizea=item\nwinnumbera=NEW THING\nMy Key=<b>x"));
        click(*m_window, "option/a");
        auto *box = widget<QComboBox>("event/location");
        QCOMPARE(box->currentText(), "moon (unknown)");
        QCOMPARE(widget<QComboBox>("event/winnumbera")->currentText(), "NEW THING");
        box->setFocus();
        QWheelEvent wheel({5, 5}, {5, 5}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(box, &wheel);
        QVERIFY(!m_window->isWindowModified());
        type("event/my key", "y");
        QVERIFY(itemOf(mod()).document().text().endsWith("My Key=\"y\""));
    }

    void optionsFoldToALineThatSaysWhatTheyDo()
    {
        open();
        goTo("AFTER CLASS");
        QVERIFY(!widget("event/optiona") && !widget("event/successb") && !widget("option/c"));
        QCOMPARE(widget("option/b")->accessibleName(),
                 "B: hold her thread still\nStrength\nOn success: Doom -3\nOn failure: Stamina -2");
        click(*m_window, "option/b");
        QVERIFY(widget("event/successb") && widget("event/failureb") && !widget("event/optiona"));
        type("event/winnumberb", "-1");
        QVERIFY(widget("option/b")->accessibleName().contains("Doom -1"));
        click(*m_window, "option/b");
        QVERIFY(!widget("event/successb"));
        m_window->session().reveal({"silk/classroom.ito", "event", "winnumberb"});
        QVERIFY(widget("event/winnumberb")->hasFocus());
    }

    void aStandInIsReplacedHoweverItIsEntered()
    {
        open("short");
        widget("mystery/art/more")->setFocus();
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        QTest::keyClicks(QApplication::focusWidget(), "By tab");
        QCOMPARE(value("mystery", "description"), "By tab");

        goTo("Ending A");
        for (const QString &key : QStringList{"end_title", "end_txta"}) {
            QWidget *input = widget("ending_a/" + key);
            QVERIFY(input->font().italic());
            QTest::mouseClick(m_window->windowHandle(), Qt::LeftButton, {},
                              input->mapTo(m_window.get(), QPoint(20, 10)));
            QTest::keyClicks(QApplication::focusWidget(), "By click");
            QCOMPARE(value("ending_a", key), "By click");
            QVERIFY(!input->font().italic());
        }
    }

    void theCaretStaysInViewAndChangedSignsAreExplained()
    {
        open();
        m_window->session().reveal({"silk.ito", "intro", "text_thr"});
        auto *input = widget<QPlainTextEdit>("intro/text_thr");
        const QWidget *seen = widget<QScrollArea>("formPage")->viewport();
        QTest::keyClick(input, Qt::Key_End, Qt::ControlModifier);
        for (int line = 0; line < 12; ++line) {
            QTest::keyClick(input, Qt::Key_Return);
            QTRY_VERIFY(seen->rect().contains(input->viewport()->mapTo(seen, input->cursorRect().center())));
        }
        QVERIFY(m_window->statusBar()->currentMessage().isEmpty());
        QTest::keyClicks(input, "\"");
        QVERIFY(m_window->statusBar()->currentMessage().contains("end of a text"));
        QTest::keyClicks(input, "#");
        QVERIFY(m_window->statusBar()->currentMessage().contains("line break"));
    }

    void tabComesToTheFieldsFirstAndListsAreLabelled()
    {
        open();
        goTo("THE LAST GIRL");
        pageOf(*m_window, "form").open()->setFocus(Qt::ShortcutFocusReason);
        QStringList passed;
        for (; widget("formPage")->isAncestorOf(QApplication::focusWidget());
             QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab))
            passed.append(QApplication::focusWidget()->objectName());
        QCOMPARE(passed.mid(0, 2), QStringList({"event/name", "event/flavor"}));
        QCOMPARE(passed.last(), "deleteFile");
        QCOMPARE(passed.indexOf("event/big"), passed.indexOf("event/image/more") + 1);

        const auto labels = QAccessible::queryAccessibleInterface(widget("event/big"))->relations(QAccessible::Label);
        QVERIFY(labels.size() == 1 && labels.first().first->text(QAccessible::Name).endsWith("Art size"));
    }

    void theEndingChoiceNamesItsStepAndOffersAThird()
    {
        open("short");
        const Dialogs dialogs({Dialogs::recipe("A choice of three", {}, "Step 2 (Seaside)")});
        trigger(*m_window, "addRecipe");
        QCOMPARE(analyseReach(itemOf(mod())).endings, QList<int>({0, 1, 2}));
    }

    void aCharacterOpensAsPlainKeys()
    {
        m_window = openWindow(m_folder->write("c.ito", "[character]\nname=\"DOLL\"\nluck=\"5\""));
        type("character/luck", "6");
        trigger(*m_window, "save");
        QCOMPARE(m_folder->read("c.ito"), "[character]\nname=\"DOLL\"\nluck=\"6\"");
    }

    void pagesAndStepsAreAddedMovedAndRemoved()
    {
        open("short");
        goTo("Intro");
        const QString first = value("intro", "text_one");
        click(*m_window, "addPage");
        QTest::keyClicks(QApplication::focusWidget(), "Second");
        click(*m_window, "intro/text_two/up");
        QCOMPARE(value("intro", "text_two"), first);
        click(*m_window, "intro/text_two/remove");
        QCOMPARE(value("intro", "text_one"), "Second");
        QVERIFY(!itemOf(mod()).document().entry("intro", "text_two") && !widget("intro/text_two"));

        goTo("Step 1");
        click(*m_window, "addStep");
        QTest::keyClicks(QApplication::focusWidget(), "New");
        pick("progress/two_loc", "Forest");
        click(*m_window, "progress/two_loc/up");
        QCOMPARE(value("progress", "one_loc") + value("progress", "one_txt"), "forestNew");
        QCOMPARE(value("progress", "fou_loc"), "ending");
        click(*m_window, "removePart");
        QCOMPARE(Mystery(mod(), itemOf(mod()).file()).steps().size(), 3);
    }

    void aClosedPlaceShowsItsProblemAtTheStepWithAFix()
    {
        open("short");
        goTo("Town");
        click(*m_window, "restricted_locations/downtown");
        QCOMPARE(value("restricted_locations", "downtown"), "0");
        goTo("Step 1");
        const QPoint below = widget("progress/one_txt")->mapTo(m_window.get(), QPoint());
        QTRY_VERIFY(widget("progress/one_loc/problems"));
        QVERIFY(!widget<QTreeWidget>("outline")->currentItem()->icon(1).isNull());
        QCOMPARE(widget("progress/one_txt")->mapTo(m_window.get(), QPoint()), below);
        click(*widget("help"), "fix");
        QTRY_VERIFY(!widget("progress/one_loc/problems"));
        QVERIFY(!Mystery(mod(), itemOf(mod()).file()).isClosed("downtown"));
    }

    void fieldsFollowTheTestAndThePrize()
    {
        open("boss");
        m_window->session().reveal({"boss/encounter.ito", "event", "testa"});
        QVERIFY(!widget("event/failurea"));
        pick("event/testa", "Luck");
        QVERIFY(widget("event/failurea") && !widget("event/failnumbera"));
        pick("event/failprizea", "Reason");
        QTest::keyClick(widget<QLineEdit>("event/failnumbera"), Qt::Key_Down);
        QCOMPARE(mod().value({"boss/encounter.ito", "event", "failnumbera"}), "-2");
        pick("event/failprizea", "Item");
        pick("event/failnumbera", "STEAK KNIFE");
        QCOMPARE(mod().value({"boss/encounter.ito", "event", "failnumbera"}), "STEAK KNIFE");
    }

    void droppedArtIsCopiedInUnderASafeName()
    {
        open("short");
        goTo("Intro");
        const Folder elsewhere;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(elsewhere.write("Rainy Night.PNG", pngOf({218, 207})))});
        QDragEnterEvent enter(QPoint{5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(widget("intro/art"), &enter);
        QApplication::sendEvent(widget("intro/art"), &drop);
        QTRY_COMPARE(value("intro", "art"), "short\\art\\the_rainy_night.png");
        QCOMPARE(widget<QLabel>("intro/art/size")->text(), "218x207, the right size");
        QCOMPARE(m_window->preview().view().image().pixel(400, 100), gamePalette().colours[0]);
    }

    void theScreenIsSavedInThePalette()
    {
        open();
        goTo("Intro");

        pick("palette", "Tide, 2-bit");
        const Dialogs dialogs({Dialogs::choose(m_folder->path("shot"))});
        trigger(*m_window, "saveScreen");
        QCOMPARE(QImage(m_folder->path("shot.png")).pixel(1, 1), findPalette("tide-2bit")->colours[0]);
    }

    void pastedTextFlowsOverThePages()
    {
        open("short");
        goTo("Intro");
        QVERIFY(!widget("intro/text_one/flow"));
        widget<QPlainTextEdit>("intro/text_one")->insertPlainText(QString("The sea kept what it took. ").repeated(30));
        click(*m_window, "intro/text_one/flow");
        QVERIFY(widget("intro/text_two") && !widget("intro/text_one/flow"));
    }

    void filesAreRenamedDeletedAndSearched()
    {
        open();
        goTo("THE LAST GIRL");
        QVERIFY(widget<QListWidget>("usedBy")->item(0)->text().startsWith("THE REELING ROOM"));
        clickAndAnswer("renameFile", "ume");
        QCOMPARE(mod().value({"silk/mill.ito", "event", "winnumbera"}), "mystery\\silk\\ume.ito");
        {
            const Dialogs dialogs({Dialogs::press("Delete", "THE REELING ROOM")});
            click(*m_window, "deleteFile");
        }
        QVERIFY(!mod().file("silk/ume.ito"));
        QCOMPARE(m_window->session().current().file, "silk/mill.ito");

        trigger(*m_window, "find");
        type("findText", "Chiyo");
        QTest::keyClick(m_window->focusWidget(), Qt::Key_Tab);
        QTest::keyClicks(m_window->focusWidget(), "Haru");
        QTRY_VERIFY(widget<QTreeWidget>("findResults")->topLevelItemCount() > 5);
        click(*m_window, "Replace all");
        QVERIFY(mod().value({"silk/classroom.ito", "event", "flavor"}).startsWith("Haru"));
        for (int step = 0; step < 3; ++step)
            trigger(*m_window, "undo");
        QVERIFY(!m_window->isWindowModified());
    }

    void buildsTwoEndingsAndABossThroughTheWidgets()
    {
        open("short");
        goTo("Ending B");
        type("ending_b/end_title", "TOO LATE");
        type("ending_b/end_txta", "You wait.");

        type("big_ending/end_txtb", "You waited.");

        goTo("Step 1");
        clickAndAnswer("progress/one_frc/new", "THE FORK");
        QTest::keyClicks(QApplication::focusWidget(), "Two roads.");
        QCOMPARE(mod().value({"short/the_fork.ito", "event", "flavor"}), "Two roads.");
        click(*m_window, "addOption");
        type("event/optionb", "wait");
        type("event/successb", "Night falls.");
        pick("event/winprizeb", "Set the ending");
        QCOMPARE(widget<QComboBox>("event/winprizeb")->currentText(), "None");
        QCOMPARE(widget<QComboBox>("event/extra_winnumberb")->currentText(), "Ending B: TOO LATE");

        goTo("Steps");
        const int steps = m_window->session().project().history().count();
        {
            const Dialogs dialogs({Dialogs::recipe("A boss", "THE WARDEN")});
            click(*m_window, "addRecipe");
        }
        QVERIFY(reactivate(*m_window));
        QCOMPARE(m_window->session().project().history().count(), steps + 1);
        type("enemy/health", "30");
        trigger(*m_window, "save");

        const CliRun check = cli({"check", "--strict", m_folder->path("short.ito")});
        QVERIFY2(check.exitCode == 0, qPrintable(check.out));
        QCOMPARE(analyseReach(itemOf(mod())).endings, QList<int>({0, 1}));
        QVERIFY(m_folder->read("short/the_warden.ito").contains("health=\"30\""));
    }

    void anOptionUnfoldsWithoutASqueezedFrame()
    {
        open();
        goTo("THE LAST GIRL");
        QTRY_VERIFY(widget("option/a"));
        auto *header = widget<QAbstractButton>("option/a");
        QCoreApplication::processEvents();
        PaintCounter paints;
        header->parentWidget()->installEventFilter(&paints);
        header->click();
        QTRY_VERIFY(paints.all > 0);
        QVERIFY(widget("event/successa"));
        QCOMPARE(paints.squeezed, 0);
    }

    void aLabelIsMeasuredAgainAfterEveryChange()
    {
        const std::unique_ptr<QLabel> remembering(plainLabel({}));
        QLabel usual;
        usual.setTextFormat(Qt::PlainText);
        usual.setWordWrap(true);
        const QList<std::function<void(QLabel &)>> changes{
            [](QLabel &label) { label.setText("Low tide"); },
            [](QLabel &label) { label.setText("The sea goes out, and leaves a row of <b>doors</b> in the mud."); },
            [](QLabel &label) { label.setFont(QFont(label.font().family(), 20)); },
            [](QLabel &label) { label.setContentsMargins(9, 7, 5, 3); },
            [](QLabel &label) { label.setMargin(6); },
            [](QLabel &label) { label.setFrameShape(QFrame::Box); },
            [](QLabel &label) { label.setWordWrap(false); },
        };
        for (const auto &change : changes) {
            change(*remembering);
            change(usual);
            QCOMPARE(remembering->sizeHint(), usual.sizeHint());
            QCOMPARE(remembering->minimumSizeHint(), usual.minimumSizeHint());
            for (const int width : {90, 300, 90})
                QCOMPARE(remembering->heightForWidth(width), usual.heightForWidth(width));
        }
    }
};

ITOMAKI_TEST(TestForms)
#include "tst_forms.moc"
