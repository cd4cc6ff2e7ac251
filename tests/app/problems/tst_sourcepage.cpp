#include "app/source/sourceedit.h"
#include "app/textview/diffview.h"
#include "tests/support/driving.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QMenu>
#include <QRandomGenerator>
#include <QTest>
#include <QTextBlock>
#include <QToolTip>

using namespace itomaki;
using namespace itomaki::testing;

class SourcePageTest : public QObject
{
    Q_OBJECT

    const Address m_name{"m.ito", "mystery", "name"};
    const Address m_author{"m.ito", "mystery", "author"};
    const QByteArray m_plain = "[mystery]\r\nname=\"Well\"\r\nauthor=\"Me\"\r\ndescription=\"Deep\"\r\n";
    Folder m_folder;
    std::unique_ptr<MainWindow> m_window;
    SourceEdit *m_edit = nullptr;

    Session &session() { return m_window->session(); }
    QByteArray bytes() { return session().item().document().bytes(); }
    QString label(const QString &name) { return m_window->findChild<QLabel *>(name)->text(); }

    void open(const QByteArray &content)
    {
        m_window = openWindow(m_folder.write("m.ito", content));
        pageOf(*m_window, "source").open()->setFocus();
        m_edit = visibleChild<SourceEdit>(*m_window);
    }

    void compose(const QString &unfinished, const QString &finished = {})
    {
        QInputMethodEvent event(unfinished, {});
        event.setCommitString(finished);
        QApplication::sendEvent(m_edit, &event);
    }

private slots:
    void init() { isolateUser(); }
    void cleanup() { m_window.reset(); }

    void typingChangesOnlyItsOwnBytes()
    {
        const QByteArray head = "\xEF\xBB\xBF[mystery]\r\nauthor=\"a\xC2\xA0z\xE2\x80\xA8\xE2\x80\xA9\xFF\"\rname=\"";
        const QByteArray tail = "\xC2\xA0\"\n; end\r\n\r\n";
        open(head + tail);
        session().reveal(m_name);
        QTest::keyClicks(m_edit, "Well");
        QCOMPARE(bytes(), head + "Well" + tail);
        QTest::keyClick(m_edit, Qt::Key_Return);
        QTest::keyClick(m_edit, Qt::Key_Return, Qt::ShiftModifier);
        QCOMPARE(bytes(), head + "Well\r\n\r\n" + tail);
        QVERIFY(label("sourceFacts").contains("Mixed line ends"));
    }

    void randomEditingStaysInStepAndUndoes()
    {
        const QByteArray original =
            "[mystery]\rname=\"a\xC2\xA0\xE2\x80\xA8\"\n\r\nauthor=\"\xF0\x9F\x98\x80\"\r\r\n;\xFF\n";
        open(original);
        const QList keys{Qt::Key_Left, Qt::Key_Right,     Qt::Key_Up,     Qt::Key_Down,  Qt::Key_End,
                         Qt::Key_A,    Qt::Key_Backspace, Qt::Key_Delete, Qt::Key_Return};
        QApplication::clipboard()->setText(QStringLiteral("p\r\nq\u2028"));
        QRandomGenerator random(1);
        for (int round = 0; round < 400; ++round) {
            const Qt::Key key = keys[random.bounded(keys.size())];
            if (round % 97 == 96)
                m_edit->selectAll();
            if (round % 13 == 12)
                m_edit->paste();
            else
                QTest::keyClick(m_edit, key,
                                key != Qt::Key_Delete && round % 5 == 0 ? Qt::ShiftModifier : Qt::NoModifier);
            QCoreApplication::processEvents();
            QCOMPARE(m_edit->document()->toRawText().replace(QChar::ParagraphSeparator, '\n'),
                     EditorText(session().item().document()).shown());
        }
        undoAll(session().project());
        QCOMPARE(bytes(), original);
    }

    void oneHistoryCoversSourceAndForms()
    {
        open(m_plain);
        session().project().setValue(m_author, "You");
        QVERIFY(m_edit->toPlainText().contains("author=\"You\""));
        session().reveal(m_name);
        QTest::keyClicks(m_edit, "The ");
        QCOMPARE(session().snapshot().value(m_name), "The Well");
        QTest::keyClick(m_edit, Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(session().snapshot().value(m_name), "Well");
        QTest::keyClick(m_edit, Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(bytes(), m_plain);
        QCOMPARE(m_edit->textCursor().blockNumber(), 2);
    }

    void theCaretsFieldIsCurrent()
    {
        open(m_plain);
        session().reveal(m_name);
        QTest::keyClick(m_edit, Qt::Key_Down);
        QCOMPARE(session().current(), m_author);
        session().reveal({"m.ito", {}, {}, 4});
        QCOMPARE(m_edit->textCursor().blockNumber(), 3);
    }

    void followsTheCurrentFile()
    {
        open(m_plain);
        session().project().edit({}, {}, [](Snapshot &mod) { mod.put(File::fromBytes("m/e.ito", "[event]\nname=E")); });
        session().reveal({"m/e.ito", "event", "name"});
        QTest::keyClicks(m_edit, "X");
        QCOMPARE(session().snapshot().document("m/e.ito").bytes(), "[event]\nname=XE");
        QCOMPARE(bytes(), m_plain);
    }

    void followsAnotherModOfTheSameName()
    {
        open(m_plain);
        session().project().open(itemOf(modOf({{"m.ito", "[mystery]\nname=B"}})));
        QTest::keyClicks(m_edit, " ");
        QCOMPARE(bytes(), " [mystery]\nname=B");
    }

    void aRefreshKeepsTheCaretAndTheComposition()
    {
        open(m_plain);
        session().reveal(m_author);
        compose(QStringLiteral("いど"));
        session().project().edit({}, {}, [this](Snapshot &mod) {
            mod.setValue(m_name, "A much longer name");
            mod.setValue(m_name.withKey("description"), "");
        });
        m_edit->viewport()->repaint();
        QCOMPARE(m_edit->textCursor().block().layout()->preeditAreaText(), QStringLiteral("いど"));
        QCOMPARE(session().snapshot().value(m_author), "Me");
        compose({}, QStringLiteral("井戸"));
        QCOMPARE(session().snapshot().value(m_author), QStringLiteral("井戸Me"));
    }

    void marksWhatTheGameDropsAndOffersTheFix()
    {
        open("[mystery]\r\nname=\"A \"big\" well\"\r\n");
        session().reveal(m_name);
        m_edit->viewport()->repaint();
        const auto has = [this](auto test) {
            return std::ranges::any_of(m_edit->textCursor().block().layout()->formats(), test);
        };
        QVERIFY(has([](const auto &range) { return range.format.fontStrikeOut() && range.start == 8; }));
        QTRY_VERIFY(
            has([](const auto &range) { return range.format.underlineStyle() == QTextCharFormat::WaveUnderline; }));

        m_edit->setCaret(24);
        QHelpEvent help(QEvent::ToolTip, m_edit->cursorRect().center(), {});
        QApplication::sendEvent(m_edit->viewport(), &help);
        QVERIFY(QToolTip::text().contains("drops"));
        QContextMenuEvent request(QContextMenuEvent::Mouse, m_edit->cursorRect().center(), {});
        QApplication::sendEvent(m_edit->viewport(), &request);
        visibleChild<QMenu>(*m_edit)->actions().constFirst()->trigger();
        QCOMPARE(session().snapshot().value(m_name), "A 'big' well");
    }

    void theAuthorPicksTheEncoding()
    {
        const QByteArray original = "[mystery]\r\nname=\"\xC4\xE0\"\r\n";
        open(original);
        const QString guessed = session().snapshot().value(m_name);
        QVERIFY(label("sourceFacts").contains("Windows-125"));
        const Dialogs dialogs({[](QDialog &dialog) {
                                   click(dialog, "Windows-1253");
                                   QVERIFY(visibleChild<QPlainTextEdit>(dialog)->toPlainText().contains(u"Δΰ"));
                                   click(dialog, "Only Read It This Way");
                               },
                               Dialogs::press("Convert to UTF-8")});
        click(*m_window, "Choose Encoding...");
        QCOMPARE(session().snapshot().value(m_name), QStringLiteral("Δΰ"));
        QCOMPARE(bytes(), original);
        click(*m_window, "Choose Encoding...");
        QCOMPARE(bytes(), "[mystery]\r\nname=\"Δΰ\"\r\n");
        QCOMPARE(session().project().history().count(), 2);
        undoAll(session().project());
        QCOMPARE(session().snapshot().value(m_name), guessed);
    }

    void anUnreadableFileSaysWhy()
    {
        open(m_plain);
        const File gone = File::onDisk("m/gone.ito", m_folder.path("m/gone.ito"));
        session().project().edit({}, {}, [&gone](Snapshot &mod) { mod.put(gone); });
        session().reveal({gone.path()});
        QVERIFY(m_edit->isReadOnly());
        QVERIFY(label("sourceObstacle").contains(gone.documentError()));
    }

    void copesWithTheLargestFile()
    {
        const QByteArray filler = ("; " + QByteArray(200, 'x') + "\r\n").repeated(20'000);
        open(filler + m_plain);
        session().reveal(m_name);
        QTest::keyClicks(m_edit, "A");
        QVERIFY(bytes() == filler + QByteArray(m_plain).replace("Well", "AWell"));

        open(m_plain + "; " + QByteArray(4'000'000, 'x'));
        QVERIFY(m_edit->isReadOnly());
        QVERIFY(label("sourceObstacle").contains("Line 5"));
    }

    void aDifferenceShowsLinesAndLineEnds()
    {
        const std::unique_ptr<QWidget> view(
            createDiffView(Document::fromBytes("a\n<b>\n"), Document::fromBytes("a\r\nc\r\n")));
        QCOMPARE(qobject_cast<QPlainTextEdit *>(view.get())->toPlainText(),
                 "The line ends change from LF to CRLF.\n   1   a\n   2 - <b>\n   2 + c");
    }
};

ITOMAKI_TEST(SourcePageTest)
#include "tst_sourcepage.moc"
