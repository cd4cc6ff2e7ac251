#include "app/script/scriptedit.h"
#include "app/work/filedialogs.h"
#include "app/work/longwork.h"
#include "core/text/script.h"
#include "tests/app/stage/onstage.h"
#include "tests/support/painted.h"
#include "tests/support/suite.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QProgressDialog>
#include <QSemaphore>
#include <QTextBlock>
#include <QTreeWidget>

using namespace itomaki;
using namespace itomaki::testing;

/// The window while a command waits for work on another thread.
class WaitingTest : public QObject, OnStage
{
    Q_OBJECT

    /// Presses Cancel once the progress dialog shows that much.
    static std::unique_ptr<QTimer> cancelAt(double share)
    {
        setQuietTime(1);
        auto timer = std::make_unique<QTimer>();
        timer->callOnTimeout([share] {
            auto *dialog = qobject_cast<QProgressDialog *>(QApplication::activeModalWidget());
            if (dialog && std::max(0, dialog->value()) == int(dialog->maximum() * share))
                click(*dialog, "Cancel");
        });
        timer->start(5);
        return timer;
    }

private slots:
    void init() { open("example"); }

    void eventsGoOnMeanwhile()
    {
        QSemaphore answered;
        bool wasAwaiting = false;
        QTimer::singleShot(0, this, [&] {
            wasAwaiting = isAwaitingWork();
            answered.release();
        });
        QVERIFY(computeAside([&answered] { return answered.tryAcquire(1, 30'000); }));
        QVERIFY(wasAwaiting && !isAwaitingWork());
    }

    void theWindowGoesOnPaintingAfterAQuickOpening()
    {
        const QString path = m_folder->write("lone.ito", "[event]\r\nname=\"LONE\"\r\n");
        // Several times, since a slow moment lets the window paint while the file is read.
        for (int round = 0; round < 5; ++round) {
            session().project().open({});
            QVERIFY(m_window->loadFile(path));
            QVERIFY(keepsPainting(*m_window));
        }
    }

    void aFileDialogAnswersAndIsDeletedLater()
    {
        const QString path = m_folder->path("silk.ito");
        const Dialogs dialogs({Dialogs::choose(path)});
        QCOMPARE(askForFile(m_window.get(), "Open", m_folder->path(), {}), path);
        QTRY_VERIFY(!m_window->findChild<QFileDialog *>());
    }

    void anotherProgramsChangeWaitsItsTurn()
    {
        const Address title{"silk.ito", "mystery", "name"};
        const QString before = mod().value(title);
        m_folder->write("silk.ito", m_folder->read("silk.ito").replace(before.toUtf8(), "THEIRS"));
        // Time for the two looks that it takes otherwise.
        runAside([] { QThread::msleep(1500); });
        QCOMPARE(mod().value(title), before);
        QTRY_COMPARE_WITH_TIMEOUT(mod().value(title), "THEIRS", 20'000);
    }

    void longWorkShowsProgressAndIsCancelledQuietly()
    {
        const Dialogs none({});
        const auto cancelling = cancelAt(0.5);
        const auto outcome = LongWork{m_window.get(), "Working", "Failed"}.run([](const Progress &progress) {
            while (progress(1, 2))
                QThread::msleep(5);
            return reportProgress(progress, 1, 2);
        });
        QVERIFY(!outcome);
    }

    void workThatCannotStopIsLeftBehind()
    {
        const auto cancelling = cancelAt(0);
        const auto released = std::make_shared<QSemaphore>();
        QVERIFY(!computeBehindDialog(m_window.get(), "Working",
                                     [released](const Progress &) { return released->tryAcquire(1, 30'000); }));
        released->release();
    }

    void aDropWaitsItsTurn()
    {
        std::optional<bool> wasAwaiting;
        whenNotAwaiting(this, [&wasAwaiting] { wasAwaiting = isAwaitingWork(); });
        runAside([] { QThread::msleep(100); });
        QTRY_COMPARE(wasAwaiting, std::optional(false));
    }

    void workThatRunsOutOfMemoryIsNoSuccess()
    {
        QVERIFY_THROWS_EXCEPTION(std::exception, runAside([] { throw std::bad_alloc(); }));
        QVERIFY(!isAwaitingWork());
    }

    void changingAWordEverywhereGoesPastTheList()
    {
        const Address text{"silk.ito", "intro", "text_one"};
        session().project().setValue(text, QString("teh ").repeated(600));
        QWidget *page = m_window->showPage("spelling");
        auto *list = page->findChild<QTreeWidget *>("misspellings");
        QTRY_COMPARE_WITH_TIMEOUT(list->topLevelItemCount(), 500, 60'000);
        list->setCurrentItem(list->topLevelItem(499));
        page->findChild<QLineEdit *>("correction")->setText("the");
        click(*page, "Change All");
        QCOMPARE(mod().value(text), QString("the ").repeated(600));
    }

    void workCanAskTheAuthor()
    {
        const Dialogs dialogs({Dialogs::press("Go On", "Really?")});
        QVERIFY(computeAside(
            [this] { return askFromWork([this] { return ask(m_window.get(), "Really?", {}, {"Go On"}) == 0; }); }));
    }

    void aLargePictureArrivesOnTheScreenLater()
    {
        const Address art{"silk.ito", "intro", "art"};
        const QString path = linkedFile(mod(), art)->path();
        session().setCurrent(art);
        const auto showWith = [&](QSize size) {
            session().project().edit(
                "Swap", art, [&](Snapshot &edited) { edited.put(File::fromBytes(path, pngOf(size, 0xFFFFFFFF))); });
            return view().image();
        };
        const QImage white = showWith({800, 800});
        QVERIFY(showWith({1600, 1600}) != white);
        QTRY_COMPARE_WITH_TIMEOUT(view().image(), white, 20'000);
    }

    void aLongScriptIsWhole()
    {
        session().project().edit("Grow", {}, [](Snapshot &edited) {
            for (int number = 0; number < 450; ++number)
                edited.setDocument(QString("silk/copy_%1.ito").arg(number), edited.document("silk/classroom.ito"));
        });
        m_window->showPage("script");
        const ScriptEdit *script = visibleChild<ScriptEdit>(*m_window);
        QTRY_VERIFY_WITH_TIMEOUT(!script->isReadOnly(), 60'000);
        QVERIFY(script->lines().size() > 3000);
        QCOMPARE(script->blockCount(), scriptRows(mod(), session().storyboard().screens()).size());
        QCOMPARE(script->document()->lastBlock().text(), script->lines().last().shown);
    }
};

ITOMAKI_TEST(WaitingTest)
#include "tst_waiting.moc"
