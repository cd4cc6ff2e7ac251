#include "app/commands/applyfix.h"
#include "app/problems/problemchecker.h"
#include "app/problems/problemmodel.h"
#include "app/problems/problemsfeature.h"
#include "app/problems/problemview.h"
#include "app/session/installedgame.h"
#include "core/mod/references.h"
#include "tests/support/driving.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSemaphore>
#include <QSignalSpy>
#include <QTabBar>
#include <QTest>
#include <QThread>

using namespace itomaki;
using namespace itomaki::testing;

class ProblemListTest : public QObject
{
    Q_OBJECT

    const Address m_name{"short.ito", "mystery", "name"};
    std::unique_ptr<MainWindow> m_window;
    ProblemView *m_view = nullptr;

    Session &session() { return m_window->session(); }
    int undoSteps() { return session().project().history().count(); }
    const ProblemModel &model() { return *static_cast<ProblemModel *>(m_view->model()); }
    QByteArray bytes() { return session().item().document().bytes(); }
    void settle() { QTRY_VERIFY(m_window->findChild<ProblemChecker *>()->isUpToDate()); }

    void rewrite(const QByteArray &content)
    {
        session().project().edit({}, {},
                                 [&](Snapshot &mod) { mod.setDocument(m_name.file, Document::fromBytes(content)); });
    }

    /// Misspells two keys in a way that has a safe fix.
    void plantTwo()
    {
        rewrite(bytes().replace("name=", "Name=").replace("text_one=", "Text_one="));
        settle();
    }

    int rowOf(const QString &code)
    {
        for (int row = 0; row < model().rowCount(); ++row) {
            if (model().problem(row) && model().problem(row)->code == code)
                return row;
        }
        return -1;
    }

    void clickFix(const QString &code)
    {
        const int row = rowOf(code);
        QVERIFY(row >= 0);
        m_view->scrollTo(model().index(row));
        QTest::mouseClick(m_view->viewport(), Qt::LeftButton, {}, m_view->fixButtonRect(row, 0).center());
    }

    static Problems many(int from, int to)
    {
        Problems problems;
        for (int index = from; index < to; ++index)
            problems.append(
                {"code", Severity(index % 3), {"short.ito", "intro", QString("key%1").arg(index)}, 0, {}, "Words."});
        return problems;
    }

private slots:
    void init()
    {
        isolateUser();
        m_window = openWindow();
        session().project().open(itemOf(templateMod("short")));
        pageOf(*m_window, "problems").open();
        m_view = visibleChild<ProblemView>(*m_window);
        settle();
    }

    void cleanup() { m_window.reset(); }

    void saysWhenThereAreNone()
    {
        QCOMPARE(model().rowCount(), 0);
        QCOMPARE(m_view->placeholder(), "No problems found.");
    }

    void checksOneAtATimeAndDropsStaleResults()
    {
        Session own;
        new InstalledGame(own);
        QSemaphore begun;
        QSemaphore gate;
        const QThread *const uiThread = QThread::currentThread();
        const ProblemChecker checker(own, [&](const Item &item, const QString &, const Progress &, const GameText &) {
            begun.release();
            const bool released = QThread::currentThread() != uiThread && gate.tryAcquire(1, 10'000);
            return Problems{{.message = released ? item.snapshot().value(m_name) : QString()}};
        });
        own.project().open(itemOf(templateMod("short")));
        const QSignalSpy results(&own, &Session::problemsChanged);
        QTRY_COMPARE(begun.available(), 1);
        for (const QString &name : QStringList{"A", "AB", "ABC"})
            own.project().setValue(m_name, name);
        QTest::qWait(200);
        QCOMPARE(begun.available(), 1);
        gate.release(2);
        QTRY_VERIFY(checker.isUpToDate());
        QCOMPARE(begun.available(), 2);
        QCOMPARE(results.size(), 1);
        QCOMPARE(own.problems().first().message, "ABC");
    }

    void countsAndStepsThroughThem()
    {
        plantTwo();
        QVERIFY(commandOf(*m_window, "view/problems")->iconText().startsWith("2 problem"));
        QStringList visited;
        for (const Qt::KeyboardModifier modifier :
             {Qt::NoModifier, Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier}) {
            QTest::keyClick(m_window.get(), Qt::Key_F8, modifier);
            visited.append(session().current().key);
        }
        QCOMPARE(visited, QStringList({"name", "text_one", "name", "text_one"}));
        m_view->scrollToTop();
        QTest::mouseClick(m_view->viewport(), Qt::LeftButton, {}, m_view->visualRect(model().index(1)).center());
        QCOMPARE(session().current().key, "name");
    }

    void aFixIsOneClickAndOneUndoStep()
    {
        plantTwo();
        clickFix("wrong-case");
        QVERIFY(!bytes().contains("Name=") && bytes().contains("Text_one="));
        QCOMPARE(undoSteps(), 2);
        settle();
        trigger(*m_window, "nextProblem");
        QCOMPARE(session().current().key, "text_one");
    }

    void anOldFixIsFoundAgainOrRefused()
    {
        const QByteArray clean = bytes();
        plantTwo();
        const Problem old = session().problems().first();
        rewrite("A title\r\n" + bytes());
        applyFix(session(), m_window.get(), old);
        const QByteArray expected = "A title\r\n" + QByteArray(clean).replace("text_one=", "Text_one=");
        QCOMPARE(bytes(), expected);
        const QSignalSpy notices(&session(), &Session::notified);
        applyFix(session(), m_window.get(), old);
        QCOMPARE(bytes(), expected);
        QCOMPARE(notices.size(), 1);
    }

    void fixAllShowsTheChangesFirst()
    {
        const QByteArray clean = bytes();
        plantTwo();
        const Dialogs dialogs({Dialogs::press("Cancel", "2 problem"), [this](QDialog &dialog) {
                                   const QString diff = visibleChild<QPlainTextEdit>(dialog)->toPlainText();
                                   QVERIFY(diff.contains("- Name=") && diff.contains("+ name="));
                                   QCOMPARE(undoSteps(), 1);
                                   click(dialog, "Apply Fixes");
                               }});
        trigger(*m_window, "fixAll");
        click(*m_window, "Fix All...");
        QCOMPARE(bytes(), clean);
        QCOMPARE(undoSteps(), 2);
    }

    void aPicturesFixOpensTheImportDialog()
    {
        const Address art = m_name.withKey("art");
        const QString path = linkedFile(session().snapshot(), art)->path();
        session().project().edit({}, {}, [&](Snapshot &mod) { mod.put(File::fromBytes(path, pngOf({62, 62}))); });
        settle();
        const Dialogs dialogs({Dialogs::press("Use Picture", "at 50%")});
        clickFix("image-size");
        settle();
        QVERIFY(std::ranges::all_of(session().problems(), &Problem::isToDo));
    }

    void theEncodingsFixOpensTheChoice()
    {
        rewrite(bytes().replace("name=\"", "name=\"\xC4\xE0"));
        settle();
        const Dialogs dialogs({[](QDialog &dialog) {
            click(dialog, "Windows-1251");
            click(dialog, "Convert to UTF-8");
        }});
        clickFix("encoding");
        QVERIFY(bytes().contains("name=\"Да"));
        QCOMPARE(undoSteps(), 2);
    }

    void filtersBySeverityAndText()
    {
        session().setProblems(many(0, 30));
        click(*m_window, "severity0");
        QCOMPARE(model().rowCount(), 2 + 20);
        QTest::keyClicks(visibleChild(*m_window, "problemFilter"), "KEY1");
        QCOMPARE(model().rowCount(), 2 + 8);
        QTest::keyClicks(visibleChild(*m_window, "problemFilter"), "x");
        QCOMPARE(m_view->placeholder(), "No problem matches the filter.");
    }

    void keepsItsPlaceAmongThousands()
    {
        session().setProblems(many(0, 5000));
        const QString selected = model().problem(3001)->address.key;
        const QString top = model().problem(2001)->address.key;
        m_view->setCurrentIndex(model().index(3001));
        m_view->verticalScrollBar()->setValue(2001);
        session().setProblems(many(100, 5000));
        QCoreApplication::processEvents();
        QCOMPARE(model().problem(m_view->selectionModel()->selectedRows().value(0).row())->address.key, selected);
        QCOMPARE(model().problem(m_view->indexAt({5, 2}).row())->address.key, top);
    }
};

ITOMAKI_TEST(ProblemListTest)
#include "tst_problemlist.moc"
