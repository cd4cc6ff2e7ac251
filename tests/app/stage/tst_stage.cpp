#include "core/mod/mystery.h"
#include "core/mod/standins.h"
#include "core/story/reach.h"
#include "tests/app/stage/onstage.h"
#include "tests/support/suite.h"

#include <QClipboard>
#include <QDropEvent>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>

using namespace itomaki;
using namespace itomaki::testing;

class TestStage : public QObject, OnStage
{
    Q_OBJECT

    [[nodiscard]] bool clickSpot(const std::function<bool(const Hotspot &)> &isMeant) const
    {
        const QList<Hotspot> spots = stage().hotspots();
        const auto spot = std::ranges::find_if(spots, isMeant);
        if (spot != spots.end())
            clickAt(spot->rect.center());
        return spot != spots.end();
    }

    /// Then picks from the menu that it opens, and answers the dialog that follows.
    [[nodiscard]] bool clickChip(const QString &caption, const QStringList &menuPath = {},
                                 const QString &answer = {}) const
    {
        const Dialogs dialogs(answer.isEmpty() ? QList<Dialogs::Handler>() : QList{Dialogs::answer(answer)});
        return clickSpot([&](const Hotspot &spot) { return spot.caption.startsWith(caption); }) && pick(menuPath);
    }

    [[nodiscard]] bool addRecipe(const QString &label, const QString &name) const
    {
        const Dialogs dialogs({Dialogs::recipe(label, name)});
        return clickSpot([](const Hotspot &spot) { return spot.kind == Hotspot::Kind::AddRecipe; }) && pick({});
    }

    [[nodiscard]] bool pick(const QStringList &path) const
    {
        auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
        return (path.isEmpty() || (menu && pickFromMenu(*menu, path))) && reactivate(*m_window);
    }

    void dropAt(QPoint onScreen, const QString &path) const
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        const QPoint at = view().mapFromScreen(onScreen);
        QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&stage(), &enter);
        QApplication::sendEvent(&stage(), &drop);
    }

    [[nodiscard]] bool dropOwnPicture(const Address &field)
    {
        const QList<Hotspot> spots = stage().hotspots();
        const auto spot = std::ranges::find(spots, field, &Hotspot::field);
        const QSize size =
            artSpec(fieldIn(mod().document(field.file), field.section, field.key).value_or(Field()).slot).size;
        if (spot != spots.end())
            dropAt(spot->rect.topLeft() + QPoint(2, 2),
                   m_elsewhere.write(field.section + field.key + ".png", pngOf(size)));
        return QTest::qWaitFor([&] { return mod().has(field) && !isStandIn(mod(), field); }) && reactivate(*m_window);
    }

    void leafTo(const Screen &screen) const
    {
        const QList<Screen> &screens = session().storyboard().screens();
        const qsizetype distance = screens.indexOf(screen) - screens.indexOf(shown());
        for (int page = 0; page < std::abs(distance); ++page)
            press(distance > 0 ? Qt::Key_PageDown : Qt::Key_PageUp);
    }

    void openPage(const QString &text)
    {
        open("example");
        session().project().setValue(m_page, text);
        session().reveal(m_page);
    }

    const Address m_page{"silk.ito", "intro", "text_one"};
    Folder m_elsewhere;

private slots:
    void cleanup() { m_window.reset(); }

    void writesAMysteryOnTheStageAlone()
    {
        open("short");
        const QString file = "short.ito";
        QVERIFY(stage().hasFocus());
        type("Nobody sails it.");

        leafTo({ScreenKind::Intro, file});
        QVERIFY(clickChip("+ Page"));
        type("It is early.");
        press(Qt::Key_PageDown);
        QVERIFY(clickSpot([](const Hotspot &spot) { return spot.value == "forest"; }));
        QVERIFY(clickChip("+ Step"));
        QVERIFY(clickChip("+ Step"));

        leafTo({ScreenKind::Step, file, 0});
        QVERIFY(clickChip("+ Event", {"New"}, "THE PIER"));
        QVERIFY(clickChip("No test", {"Luck"}));
        QVERIFY(clickChip("Fail"));
        type("You slip.");
        QVERIFY(clickChip("+ Result", {"Stamina", "-2"}));
        press(Qt::Key_PageUp);
        QVERIFY(clickChip("+ Result", {"Grant card", "Card A"}));
        press(Qt::Key_PageUp);
        QVERIFY(clickChip("+ Option"));
        type("go below");
        leafTo({ScreenKind::Outcome, "short/the_pier.ito", 1});
        QVERIFY(clickChip("+ Result", {"Go on to an event", "New"}, "BELOW"));
        QVERIFY(clickChip("Outcome"));
        QVERIFY(clickChip("+ Result", {"Set the ending", "Ending C"}));

        leafTo({ScreenKind::Step, file, 3});
        QVERIFY(addRecipe("A retry", "THE TICKET"));
        leafTo({ScreenKind::Step, file, 4});
        QVERIFY(addRecipe("A boss", "THE FERRYMAN"));
        press(Qt::Key_PageDown);
        QVERIFY(dropOwnPicture({"short/the_ferryman.ito", "enemy", "art01"}));
        leafTo({ScreenKind::Card, file});
        QVERIFY(dropOwnPicture({file, "card_a", "art"}));

        for (int left = int(standInsOf(mod(), session().storyboard()).size()); left > 0; --left) {
            press(Qt::Key_F4);
            QVERIFY(stage().hasFocus() && isStandIn(mod(), session().current()));
            if (stage().text().field().isNull()) {
                QVERIFY(dropOwnPicture(Address(session().current())));
            } else {
                type("Mine " + QString::number(left));
                QCOMPARE(currentValue(), "Mine " + QString::number(left));
            }
        }
        press(Qt::Key_S, Qt::ControlModifier);

        const CliRun check = cli({"check", "--strict", m_folder->path(file)});
        QVERIFY2(check.exitCode == 0 && !check.out.contains("[stand-in]") && !check.out.contains("[unused-file]"),
                 qPrintable(check.out));
        const Mystery mystery(mod(), file);
        QCOMPARE(mystery.steps().size(), 5);
        QCOMPARE(mystery.step(0).place, "forest");
        QCOMPARE(mystery.value("intro", "text_two"), "It is early.");
        QCOMPARE(analyseReach(itemOf(mod())).endings, QList<int>({0, 2}));
        QCOMPARE(session().storyboard().branches().size(), 5);
        QVERIFY(m_folder->read("short/the_pier.ito").contains("failnumbera=\"-2\""));
        QTRY_COMPARE(commandOf(*m_window, "nextToDo")->iconText(), "0 to do");
    }

    void keysEditAsInAnyTextField_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("expected");
        QTest::newRow("words") << "Ctrl+Left, Ctrl+Shift+Left, X" << "one two#xfour";
        QTest::newRow("lines") << "Up, Home, Shift+End, Del" << "#three four";
        QTest::newRow("a break") << "Home, Backspace, Ctrl+End, Return" << "one twothree four#";
        QTest::newRow("a word away") << "Ctrl+Backspace, Ctrl+Home, Ctrl+Del" << "two#three ";
        QTest::newRow("the clipboard") << "Ctrl+A, Ctrl+X, Ctrl+V, Ctrl+V" << "one two#three fourone two#three four";
        QTest::newRow("a selection collapses") << "Ctrl+A, Left, X" << "xone two#three four";
        QTest::newRow("undo puts the caret back") << "Home, Del, Ctrl+Z, X" << "one two#txhree four";
    }

    void keysEditAsInAnyTextField()
    {
        QFETCH(QString, keys);
        QFETCH(QString, expected);
        openPage("one two#three four");
        for (const QString &key : keys.split(", ")) {
            const QKeyCombination combination = QKeySequence(key)[0];
            press(combination.key(), combination.keyboardModifiers());
        }
        QCOMPARE(mod().value(m_page), expected);
    }

    void theMousePlacesTheCaretAndSelects()
    {
        openPage("one two three");
        const TextMap map(*editableBox(view().shownLayout(), m_page), mod().value(m_page));
        const auto at = [&map](int position) { return map.caretRect(position).center() + QPoint(1, 0); };
        clickAt(at(4));
        clickAt(at(7), Qt::ShiftModifier);
        QCOMPARE(stage().text().caret(), (Caret{4, 7}));
        drag(inWindow(at(13)), inWindow(at(2)));
        QCOMPARE(stage().text().caret(), (Caret{13, 2}));
        QTest::mouseDClick(m_window->windowHandle(), Qt::LeftButton, {}, inWindow(at(9)));
        press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "three");
    }

    void aClickEntersAStandInWholeAndAnotherPlacesTheCaret()
    {
        open("short");
        session().visit({"short.ito", "intro"});
        clickAt({140, 140});
        QCOMPARE(stage().text().caret().selection().length(), currentValue().size());
        clickAt({140, 140});
        QVERIFY(stage().text().caret().selection().isEmpty());
        press(Qt::Key_Tab);
        type("Go");
        QCOMPARE(mod().value({"short.ito", "progress", "one_txt"}), "Go");
        press(Qt::Key_Z, Qt::ControlModifier);
        type("Again");
        QCOMPARE(currentValue(), "Again");
    }

    void anInputMethodComposesOnTheScreen()
    {
        openPage("ab");
        press(Qt::Key_Left);
        QVERIFY(stage().testAttribute(Qt::WA_InputMethodEnabled));
        const QRectF before = stage().inputMethodQuery(Qt::ImCursorRectangle).toRectF();
        QInputMethodEvent composing(QString::fromUtf16(u"いと"), {});
        QApplication::sendEvent(&stage(), &composing);
        QCOMPARE(editableBox(view().shownLayout(), m_page)->lines, QStringList{QString::fromUtf16(u"aいとb")});
        QVERIFY(stage().inputMethodQuery(Qt::ImCursorRectangle).toRectF().left() > before.left());
        QCOMPARE(mod().value(m_page), "ab");
        QInputMethodEvent done;
        done.setCommitString(QString::fromUtf16(u"糸"));
        QApplication::sendEvent(&stage(), &done);
        type("!");
        QCOMPARE(mod().value(m_page), QString::fromUtf16(u"a糸!b"));
    }

    void overflowStaysEditable()
    {
        openPage(QString("line#").repeated(40) + "last");
        const QRect screen({}, screenSize);
        QVERIFY(screen.contains(stage().text().caretRect()));
        clickAt(stage().text().caretRect().center() - QPoint(1, 12));
        type("s");
        QVERIFY(mod().value(m_page).endsWith("lines#last"));
        press(Qt::Key_Home, Qt::ControlModifier);
        QVERIFY(screen.contains(stage().text().caretRect()));
    }

    void formScreenAndSourceStayInStep()
    {
        openPage("a");
        type("b\"");
        auto *form = visibleChild<QPlainTextEdit>(*m_window, "intro/text_one");
        QCOMPARE(form->toPlainText(), "ab'");
        form->setFocus();
        press(Qt::Key_End, Qt::ControlModifier);
        type("c");
        QCOMPARE(editableBox(view().shownLayout(), m_page)->lines, QStringList{"ab'c"});

        const auto *source = pageOf(*m_window, "source").open()->findChild<QPlainTextEdit *>();
        clickAt({265, 210});
        type("d");
        QVERIFY(view().isVisible() && source->toPlainText().contains("text_one=\"ab'cd\""));
    }

    void aTestAndAPrizeAreChangedWhereTheGameShowsThem()
    {
        open("example");
        const Address failure{"silk/classroom.ito", "event", "failurea"};
        session().visit(failure);
        const auto lineOf = [](const char *key) {
            return [key](const Hotspot &spot) { return !spot.isChip() && spot.field.key == QLatin1String(key); };
        };
        QVERIFY(clickSpot(lineOf("testa")) && pick({"Luck"}));
        QVERIFY(clickSpot(lineOf("failprizea")) && pick({"Doom", "+3"}));
        const QStringList lines = editableBox(view().shownLayout(), failure)->lines;
        QCOMPARE(lines.first() + ' ' + lines.last(), "(luck check: failure) (+3 DOOM)");
        QCOMPARE(session().project().history().count(), 2);
    }

    void anEmptySpotAndTheMenuKeyOfferWhatCanBeAdded()
    {
        openPage("a");
        clickAt({100, 255});
        QVERIFY(pick({"+ Page"}));
        QCOMPARE(shown().page, 1);
        QCOMPARE(Mystery(mod(), "silk.ito").introPages().size(), 4);

        session().reveal({"silk.ito", "progress", "thr_txt"});
        QContextMenuEvent key(QContextMenuEvent::Keyboard, {}, {});
        QApplication::sendEvent(&stage(), &key);
        QVERIFY(pick({"Place", "Hospital"}));
        QCOMPARE(Mystery(mod(), "silk.ito").step(2).place, "hospital");
    }

    void anOwnTextBoxIsDraggedInOneStep()
    {
        open("example");
        const Address big{"silk/xray.ito", "event", "big"};
        session().visit(big);
        QVERIFY(clickChip("Art size", {"Big, with"}));
        QVERIFY(clickChip("Place the text box"));
        QTest::mousePress(m_window->windowHandle(), Qt::LeftButton, {}, inWindow({222, 67}));
        QTest::mouseMove(m_window->windowHandle(), inWindow({100, 40}));
        // A key on the way does not let go of the corner.
        press(Qt::Key_Shift);
        QTest::mouseRelease(m_window->windowHandle(), Qt::LeftButton, {}, inWindow({100, 40}));
        QStringList corners;
        for (const char *key : {"x1", "y1", "x2", "y2"})
            corners.append(mod().value(big.withKey(QLatin1String(key))));
        QCOMPARE(corners.join(' '), "100 40 501 213");
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!mod().has(big.withKey("x1")) && mod().value(big.withKey("draw_ui")) == "0");
    }

    void hoveringShowsWhatCanBeEditedAndChangesNothing()
    {
        open("example");
        for (const Screen &screen : QList(session().storyboard().screens())) {
            session().visit(mainFieldOf(mod(), screen));
            QEvent leave(QEvent::Leave);
            QApplication::sendEvent(&stage(), &leave);
            const QImage plain = view().grab().toImage();
            const QPoint spot = stage().hotspots().first().rect.center();
            QMouseEvent move(QEvent::MouseMove, view().mapFromScreen(spot), QPointF(), Qt::NoButton, {}, {});
            QApplication::sendEvent(&stage(), &move);
            QVERIFY2(view().grab().toImage() != plain, qPrintable(screenTitle(mod(), screen)));
        }
        QCOMPARE(session().project().history().count(), 0);
    }
};

ITOMAKI_TEST(TestStage)
#include "tst_stage.moc"
