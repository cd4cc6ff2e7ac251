#include "app/work/modaltask.h"
#include "core/base/files.h"
#include "core/safety/storage.h"
#include "tests/app/stage/onstage.h"

#include <QMimeData>
#include <QProgressDialog>
#include <QSemaphore>

using namespace itomaki;
using namespace itomaki::testing;

/// Real commands meet a disk that stalls, so that they last until the test has done something meanwhile.
class TestModalTask : public QObject, OnStage
{
    Q_OBJECT

    QMutex m_mutex;
    QString m_stallAt;
    QSemaphore m_goOn;
    std::function<void()> m_meanwhile;

    DiskFault access(const QString &path)
    {
        QMutexLocker locker(&m_mutex);
        if (m_stallAt.isEmpty() || !path.contains(m_stallAt) || QThread::currentThread() == thread())
            return DiskFault::None;
        m_stallAt.clear();
        locker.unlock();
        QMetaObject::invokeMethod(this, [this] {
            m_meanwhile();
            m_goOn.release();
        });
        m_goOn.acquire();
        return DiskFault::None;
    }

    /// Holds up the first worker that reads or writes such a path.
    void stallAt(const QString &part, const std::function<void()> &meanwhile)
    {
        const QMutexLocker locker(&m_mutex);
        m_stallAt = part;
        m_meanwhile = meanwhile;
    }

    /// Cancels in the progress dialog, each command in one of three ways, and notes what the dialog said.
    void cancelAt(const QString &part, QString &label, const QString &command)
    {
        ModalTask::overrideDialogDelay(0);
        stallAt(part, [&label, command] {
            QTRY_VERIFY_WITH_TIMEOUT(qobject_cast<QProgressDialog *>(QApplication::activeModalWidget()), patience);
            auto *dialog = static_cast<QProgressDialog *>(QApplication::activeModalWidget());
            label = dialog->labelText();
            QVERIFY(reactivate(*dialog));
            if (command == "save")
                QTest::keyClick(dialog, Qt::Key_Escape);
            else if (command == "saveAs")
                dialog->reject();
            else
                click(*dialog, "Cancel");
        });
    }

private slots:
    void initTestCase() { injectDiskFaults(std::bind_front(&TestModalTask::access, this)); }

    void init() { open("example"); }

    void cleanupTestCase()
    {
        m_window.reset();
        backgroundPool()->waitForDone();
        injectDiskFaults({});
    }

    void aCancelledCommandChangesNothing_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("chosen");
        QTest::addColumn<QString>("slow");
        QTest::addColumn<QString>("label");
        QTest::newRow("Open") << "open" << "other/lone.ito" << "lone.ito" << "Opening...";
        QTest::newRow("Save") << "save" << "" << ".itomaki-saving" << "Saving...";
        QTest::newRow("Save As") << "saveAs" << "empty" << ".itomaki-saving" << "Saving...";
        QTest::newRow("Share") << "share" << "empty" << ".itomaki-saving" << "Writing...";
        QTest::newRow("Merge") << "mergeText" << "other/back.csv" << "back.csv" << "Reading...";
        QTest::newRow("a picture") << "mystery/art/choose" << "other/photo.png" << "photo.png"
                                   << "Reading the picture...";
        QTest::newRow("a sound") << "mystery/mystery_sound/choose" << "other/tune.ogg" << "tune.ogg"
                                 << "Reading the sound...";
    }

    void aCancelledCommandChangesNothing()
    {
        QFETCH(QString, command);
        QFETCH(QString, chosen);
        QFETCH(QString, slow);
        m_folder->write("other/lone.ito", "[event]\r\nname=\"LONE\"\r\n");
        m_folder->write("other/back.csv", "id,source,target\ncard_a/name,RED THREAD,RED THREADS\n");
        m_folder->write("other/photo.png", pngOf({40, 40}));
        m_folder->write("other/tune.ogg", "OggS");
        QVERIFY(QDir().mkpath(m_folder->path("empty")));
        session().project().setValue(exampleTitle, "UNSAVED");
        session().reveal(exampleTitle.withKey("mystery_sound"));
        const Snapshot before = mod();
        const QMap<QString, QByteArray> onDisk = m_folder->contents();

        QList<Dialogs::Handler> answers;
        if (!chosen.isEmpty())
            answers.append(Dialogs::choose(m_folder->path(chosen)));
        if (command == "share")
            answers.prepend(Dialogs::share("toFolder"));
        if (command == "open")
            answers.append(Dialogs::press("Discard"));
        const Dialogs dialogs(answers);
        QString label;
        cancelAt(slow, label, command);
        if (command.contains('/'))
            click(*m_window, command);
        else
            trigger(*m_window, command);

        QTEST(label, "label");
        QVERIFY(changesBetween(before, mod()).isEmpty() && session().project().isModified());
        QCOMPARE(m_folder->contents(), onDisk);
        QVERIFY(!QApplication::overrideCursor() && !QApplication::activeModalWidget());
    }

    void anEditThatSlipsIntoASaveStaysUnsaved()
    {
        session().project().setValue(exampleTitle, "SAVED");
        stallAt(".itomaki-saving", [this] { session().project().setValue(exampleTitle, "LATER"); });
        trigger(*m_window, "save");
        QVERIFY(m_folder->read("silk.ito").contains("SAVED") && session().project().isModified());
        trigger(*m_window, "save");
        QVERIFY(m_folder->read("silk.ito").contains("LATER") && !session().project().isModified());
    }

    void anotherProgramsChangeAndADropWaitTheirTurn()
    {
        const Address flavor{"silk/mill.ito", "event", "flavor"};
        const QString before = mod().value(flavor);
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(m_folder->path("silk.ito"))});
        const auto takesDrop = [&] {
            QDragEnterEvent drag(QPoint{}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QCoreApplication::sendEvent(m_window.get(), &drag);
            return drag.isAccepted();
        };
        session().project().setValue(exampleTitle, "MINE");
        stallAt(".itomaki-saving", [&] {
            m_folder->write(flavor.file, m_folder->read(flavor.file).replace(before.toUtf8(), "Theirs."));
            // Time for the two looks that it takes otherwise.
            QTest::qWait(1500);
            QCOMPARE(mod().value(flavor), before);
            QVERIFY(!takesDrop());
        });
        trigger(*m_window, "save");
        QVERIFY(takesDrop());
        QTRY_COMPARE_WITH_TIMEOUT(mod().value(flavor), "Theirs.", patience);
    }

    void aSaveCanAskTheAuthor()
    {
        m_folder->write(storageFolder("versions"), "a file where the folder belongs");
        session().project().setValue(exampleTitle, "MINE");
        const Dialogs dialogs({Dialogs::press("Save", "without keeping")});
        trigger(*m_window, "save");
        QVERIFY(m_folder->read("silk.ito").contains("MINE"));
    }

    void aFailureNamesItsCause()
    {
        const Dialogs dialogs(
            {Dialogs::choose(m_folder->write("back.csv", "PK\3\4")), Dialogs::press("OK", "workbook")});
        trigger(*m_window, "mergeText");
    }

    void workThatRunsOutOfMemoryIsNoSuccess()
    {
        const ModalTask task{m_window.get()};
        QVERIFY_THROWS_EXCEPTION(std::exception,
                                 std::ignore = task.write([](const Progress &) { throw std::bad_alloc(); }));
        QVERIFY(!ModalTask::isAnyRunning());
    }
};

ITOMAKI_TEST(TestModalTask)
#include "tst_modaltask.moc"
