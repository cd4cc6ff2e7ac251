#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/disk/loading.h"
#include "core/edits/moving.h"
#include "core/history/project.h"
#include "core/mod/paths.h"
#include "core/mod/references.h"
#include "core/safety/modcopy.h"
#include "core/safety/outsidechanges.h"
#include "core/safety/saving.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRandomGenerator>
#include <QStandardPaths>
#include <QTest>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace itomaki;
using namespace itomaki::testing;

namespace {

const Address eventName{"silk/mill.ito", "event", "name"};

QStringList entriesOf(const Folder &folder)
{
    QStringList entries;
    const QDir::Filters all = QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot;
    for (QDirIterator entry(folder.path(), all, QDirIterator::Subdirectories); entry.hasNext();)
        entries.append(QDir(folder.path()).relativeFilePath(entry.next()));
    entries.sort();
    return entries;
}

bool dangles(const Item &item)
{
    return std::ranges::any_of(item.usedDocuments(), [&item](const QString &holder) {
        return std::ranges::any_of(referencesOf(item.snapshot()).in(holder),
                                   [](const Reference &r) { return r.target.file.isEmpty(); });
    });
}

} // namespace

class TestSaving : public QObject
{
    Q_OBJECT

    std::unique_ptr<Folder> m_folder;
    Snapshot m_saved;
    Snapshot m_current;
    QMap<QString, QByteArray> m_original;

    QString save() const { return saveChanges(m_saved, m_current).message(); }

private slots:
    void init()
    {
        QStandardPaths::setTestModeEnabled(true);
        m_folder = std::make_unique<Folder>();
        m_saved = m_current = *loadSnapshot(m_folder->writeTemplate());
        m_original = m_folder->contents();
    }

    void touchesOnlyChangedFiles()
    {
        const QDateTime longAgo = QDateTime::fromSecsSinceEpoch(1'000'000'000);
        QFile other(m_folder->path(eventName.file));
        QVERIFY(other.open(QIODevice::ReadWrite) && other.setFileTime(longAgo, QFile::FileModificationTime));
        other.close();
        m_current.setValue(eventName, "THERE");
        m_current.setValue(eventName, m_saved.value(eventName));
        m_current.setValue(exampleTitle, "NEW");
        QCOMPARE(save(), QString());
        m_original["silk.ito"] = itemOf(m_current).document().bytes();
        QCOMPARE(m_folder->contents(), m_original);
        QCOMPARE(QFileInfo(other.fileName()).lastModified(), longAgo);
    }

    void renames_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::newRow("picture") << exampleIcon << "silk/other/badge.png";
        QTest::newRow("letter case") << exampleIcon << "silk/art/ICON.png";
        QTest::newRow("main file") << "silk.ito" << "satin.ito";
        QTest::newRow("letter case of the main file") << "silk.ito" << "Silk.ito";
    }

    void renames()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QVERIFY(moveFile(m_current, from, to, m_saved));
        QCOMPARE(save(), QString());
        const QMap<QString, QByteArray> now = m_folder->contents();
        QCOMPARE(now.size(), m_original.size());
        QVERIFY(!now.contains(from));
        QCOMPARE(now.value(to).replace(stemOf(to).toUtf8() + '\\', "silk\\"), m_original.value(from));
        QVERIFY(!dangles(*loadItem(m_folder->path(itemOf(m_current).file()))));
    }

    void leavesNoFolderUnderItsOldName_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("another name") << "pictures";
        QTest::newRow("letter case") << "Art";
    }

    void leavesNoFolderUnderItsOldName()
    {
        QFETCH(QString, name);
        QHash<QString, QString> moves;
        for (const QString &path : m_original.keys().filter("/art/"))
            moves.insert(path, "silk/" + name + '/' + nameOf(path));
        moveFiles(m_current, moves);
        QCOMPARE(save(), QString());
        QCOMPARE(QDir(m_folder->path("silk")).entryList(QDir::Dirs | QDir::NoDotAndDotDot), QStringList{name});
        QCOMPARE(m_folder->contents().size(), m_original.size());
    }

    void noPointOfASaveHasADanglingReference()
    {
        QRandomGenerator random(7);
        for (int round = 0; round < 15; ++round) {
            m_current = m_saved;
            for (int edit = 0; edit < 5; ++edit) {
                const QStringList files = itemOf(m_current).ownedFiles();
                const QString &file = files[random.bounded(int(files.size()))];
                if (file != itemOf(m_current).file() && random.bounded(3) == 0)
                    deleteFile(m_current, file);
                else
                    QVERIFY(moveFile(m_current, file, "./" + folderOf(file) + "/a" + nameOf(file), m_saved));
            }
            Snapshot disk = m_saved;
            for (const Change &change : inSafeOrder(unsavedChanges(m_saved, m_current), m_saved, m_current)) {
                applyChanges(disk, {change});
                for (const Item &item : itemsOf(disk))
                    QVERIFY2(!dangles(item), qPrintable(change.path()));
            }
        }
    }

    void aFailureMidwayIsTakenBack()
    {
        const QStringList entries = entriesOf(*m_folder);
        m_current.setValue(exampleTitle, "NEW");
        m_current.put(File::fromBytes("silk/extra/a.png", "a"));
        m_current.put(m_current.file(exampleIcon)->movedTo("silk/art/Icon.png"));
        m_current.remove(eventName.file);
        // The deletion is the last step.
        injectDiskFaults([](const QString &path) {
            return nameOf(path).startsWith("kept-3") ? DiskFault::Broken : DiskFault::None;
        });
        const QString failure = save();
        injectDiskFaults({});
        QVERIFY2(failure.contains("Cannot replace") && failure.contains("mill.ito"), qPrintable(failure));
        QCOMPARE(m_folder->contents(), m_original);
        QCOMPARE(entriesOf(*m_folder), entries);
    }

    void neverOverwritesAnOutsideChange_data()
    {
        QTest::addColumn<QString>("path");
        QTest::newRow("edited") << exampleTitle.file;
        QTest::newRow("deleted") << eventName.file;
        QTest::newRow("new") << "silk/extra.ito";
    }

    void neverOverwritesAnOutsideChange()
    {
        QFETCH(QString, path);
        m_current.setValue(exampleTitle, "NEW");
        deleteFile(m_current, eventName.file);
        m_current.put(File::fromBytes("silk/extra.ito", "[event]"));
        m_folder->write(path, "theirs");
        m_original[path] = "theirs";
        QVERIFY(save().contains("another program"));
        QCOMPARE(m_folder->contents(), m_original);
    }

    void outwaitsAProgramThatHoldsEachFileForAMoment()
    {
        m_current.setValue(exampleTitle, "NEW");
        deleteFile(m_current, exampleIcon);
        bool held = false;
        injectDiskFaults([&held](const QString &) { return (held = !held) ? DiskFault::Busy : DiskFault::None; });
        const QString failure = save();
        injectDiskFaults({});
        QCOMPARE(failure, QString());
        QCOMPARE(loadSnapshot(m_folder->path("silk.ito"))->value(exampleTitle), "NEW");
    }

    void aFailedReadIsTriedAgain()
    {
        injectDiskFaults(
            [](const QString &path) { return path.endsWith(eventName.file) ? DiskFault::Broken : DiskFault::None; });
        Project project;
        project.open(*loadItem(m_folder->path("silk.ito")));
        injectDiskFaults({});
        QCOMPARE(project.snapshot().value(eventName), QString());

        takeIn(project, DiskSurveyor().survey(project.saved(), project.snapshot()));
        QCOMPARE(project.snapshot().value(eventName), m_saved.value(eventName));
        QVERIFY(!project.isModified() && project.history().count() == 0);
    }

    void asksBeforeReplacingWhatCannotBeKept()
    {
        m_current.setValue(exampleTitle, "NEW");
        injectDiskFaults(
            [](const QString &path) { return path.contains("/versions/") ? DiskFault::Broken : DiskFault::None; });
        const auto restore = qScopeGuard([] { injectDiskFaults({}); });
        QVERIFY(saveChanges(m_saved, m_current, [](const Error &) { return false; })
                    .message()
                    .contains("No earlier version"));
        QCOMPARE(m_folder->contents(), m_original);
        QVERIFY(saveChanges(m_saved, m_current, [](const Error &) { return true; }));
        QCOMPARE(loadSnapshot(m_folder->path("silk.ito"))->value(exampleTitle), "NEW");
    }

    void refusesWhatCouldNotBeOpenedAgain()
    {
        m_current.put(File::fromBytes("silk/big.ito", QByteArray(limits::itoBytes + 1, ' ')));
        QVERIFY(save().contains("4 MiB"));
        m_current = m_saved;
        for (int number = 0; m_current.files().size() <= limits::filesInMod; ++number)
            m_current.put(File::fromBytes(QString("silk/%1.txt").arg(number), {}));
        QVERIFY(save().contains("5000 files"));
        QCOMPARE(m_folder->contents(), m_original);
    }

    void undoAfterSavingBringsAPictureBack()
    {
        Project project;
        project.open(itemOf(m_saved));
        project.edit("Delete", {}, [](Snapshot &mod) { deleteFile(mod, exampleIcon); });
        QVERIFY(saveChanges(project.saved(), project.snapshot()));
        project.markSaved(project.snapshot());
        QVERIFY(!QFile::exists(m_folder->path(exampleIcon)));
        project.undo();
        QVERIFY(saveChanges(project.saved(), project.snapshot()));
        QCOMPARE(m_folder->contents(), m_original);
    }

    void aVanishedModIsCopiedFromMemory_data()
    {
        QTest::addColumn<qint64>("budget");
        QTest::newRow("all held") << heldBytesBudget;
        QTest::newRow("no picture held") << qint64(0);
    }

    void aVanishedModIsCopiedFromMemory()
    {
        QFETCH(qint64, budget);
        QVERIFY(DiskSurveyor(budget).survey(m_saved, m_current).changes.isEmpty());
        QVERIFY(QDir(m_folder->path()).removeRecursively());
        QVERIFY(save().contains("no longer there"));
        QVERIFY(!QFile::exists(m_folder->path()));

        const Folder other;
        ModCopy copy = planCopy(itemOf(m_current), other.path());
        QVERIFY(writeCopy(copy));
        copy.unreadable.sort();
        QCOMPARE(copy.unreadable, budget > 0 ? QStringList() : m_original.keys().filter(".png"));
        for (const QString &path : std::as_const(copy.unreadable))
            m_original.remove(path);
        QCOMPARE(other.contents(), m_original);
    }

    void undoAfterSaveAsFindsAFileThatWasLeftBehind()
    {
        const Address field = referencesOf(m_current).to(exampleIcon).first().address;
        QVERIFY(moveFile(m_current, exampleIcon, "common/icon.png", m_saved));
        QCOMPARE(save(), QString());
        Project project;
        project.open(itemOf(m_current));
        project.setValue(field, {});
        const Folder other;
        project.markSavedAs(*writeCopy(planCopy(project.item(), other.path())));
        QVERIFY(!project.isModified() && !QFile::exists(other.path("common")));
        project.undo();
        QVERIFY(saveChanges(project.saved(), project.snapshot()));
        QCOMPARE(other.read("common/icon.png"), m_original[exampleIcon]);
    }

#ifdef Q_OS_UNIX
    void aFullDiskChangesNothing_data()
    {
        QTest::addColumn<int>("room");
        for (const int room : {0, 100, 2000})
            QTest::addRow("%d bytes", room) << room;
    }

    void aFullDiskChangesNothing()
    {
        QFETCH(int, room);
        const QStringList entries = entriesOf(*m_folder);
        m_current.put(File::fromBytes("silk/sound/small.ogg", "small"));
        m_current.setValue(eventName, "NEW");
        m_current.setValue(exampleTitle, QString(3000, 'x'));

        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{rlim_t(room), usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        const QString failure = save();
        setrlimit(RLIMIT_FSIZE, &usual);

        QVERIFY2(failure.contains("too large") && !failure.contains("itomaki-saving"), qPrintable(failure));
        QCOMPARE(m_folder->contents(), m_original);
        QCOMPARE(entriesOf(*m_folder), entries);
    }

    void staysOutOfALinkThatLeavesTheRoot()
    {
        const Folder outside;
        QVERIFY(QDir().rename(m_folder->path("silk/art"), outside.path("art")));
        QVERIFY(QFile::link(outside.path("art"), m_folder->path("silk/art")));
        const auto before = outside.contents();
        m_current.remove(exampleIcon);
        QVERIFY(save().contains("leads out"));
        m_current = m_saved;
        m_current.put(File::fromBytes("silk/art/extra.png", "a"));
        QVERIFY(save().contains("leads out"));
        QCOMPARE(outside.contents(), before);
    }

    void keepsPermissionsAndLinksInsideTheRoot()
    {
        const QString real = m_folder->path("real.txt");
        QVERIFY(QFile::rename(m_folder->path("silk.ito"), real) && QFile::link(real, m_folder->path("silk.ito")));
        QVERIFY(QFile::setPermissions(real, QFile::ReadOwner | QFile::WriteOwner | QFile::WriteGroup));
        const QFile::Permissions permissions = QFile::permissions(real);
        m_current.setValue(exampleTitle, "NEW");
        QCOMPARE(save(), QString());
        QCOMPARE(m_folder->read("real.txt"), itemOf(m_current).document().bytes());
        QCOMPARE(QFile::permissions(real), permissions);
    }
#endif

#ifdef Q_OS_WIN
    void aFileOpenInAnotherProgramChangesNothing()
    {
        const QStringList entries = entriesOf(*m_folder);
        m_current.setValue(eventName, "NEW");
        m_current.setValue(exampleTitle, "NEW");
        for (const QString &path : {eventName.file, exampleTitle.file}) {
            QFile held(m_folder->path(path));
            QVERIFY(held.open(QIODevice::ReadOnly));
            const QString failure = save();
            QVERIFY2(failure.contains("open in another program"), qPrintable(failure));
            QCOMPARE(m_folder->contents(), m_original);
            QCOMPARE(entriesOf(*m_folder), entries);
        }
        QCOMPARE(save(), QString());
    }
#endif
};

ITOMAKI_TEST(TestSaving)
#include "tst_saving.moc"
