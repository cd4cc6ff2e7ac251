#include "core/base/files.h"
#include "core/disk/loading.h"
#include "core/edits/moving.h"
#include "core/mod/references.h"
#include "core/safety/openlock.h"
#include "core/safety/outsidechanges.h"
#include "core/safety/recovery.h"
#include "core/safety/saving.h"
#include "core/safety/versions.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QStandardPaths>
#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

namespace {

const QString mill = "silk/mill.ito";

QString describe(const OutsideChanges &changes)
{
    QStringList words;
    const auto add = [&words](const QString &kind, const QList<Change> &list) {
        for (const Change &change : list)
            words.append(kind
                         + QLatin1String(!change.before     ? " new "
                                             : change.after ? " changed "
                                                            : " gone ")
                         + change.path());
    };
    add("quiet", changes.quiet);
    add("reload", changes.reloads);
    add("agreed", changes.agreed);
    add("conflict", changes.conflicts);
    return words.join(", ");
}

} // namespace

class TestSafekeeping : public QObject
{
    Q_OBJECT

    std::unique_ptr<Folder> m_folder;
    Snapshot m_saved;
    Snapshot m_current;
    DiskSurveyor m_surveyor;

    QString survey() { return describe(classify(m_surveyor.survey(m_saved, m_current).changes, m_saved, m_current)); }

    /// Leaves a copy behind as a killed editor would, and returns its folder.
    QString abandon() const
    {
        RecoveryCopy copy;
        return copy.write(itemOf(m_saved), itemOf(m_current)) ? copy.folder() : QString();
    }

    static Result<Recovered> readAbandoned()
    {
        const std::vector<RecoveryCopy> copies = RecoveryCopy::abandoned();
        return copies.size() == 1 ? copies.front().read() : Error{"Not exactly one copy"};
    }

    static void restoreAbandoned(Project &project)
    {
        const Recovered recovered = *readAbandoned();
        restore(project, recovered, recovered.loadMod());
    }

private slots:
    void init()
    {
        QStandardPaths::setTestModeEnabled(true);
        QDir(storageFolder({})).removeRecursively();
        m_folder = std::make_unique<Folder>();
        m_folder->write("silk/notes.txt", "notes");
        m_saved = m_current = *loadSnapshot(m_folder->writeTemplate());
        m_surveyor = DiskSurveyor();
        QCOMPARE(survey(), QString());
    }

    void sortsOutsideChanges_data()
    {
        // "-" deletes the file, and nothing leaves it alone.
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("here");
        QTest::addColumn<QString>("there");
        QTest::addColumn<QString>("expected");
        QTest::newRow("event") << mill << "" << "b" << "reload changed";
        QTest::newRow("picture") << exampleIcon << "" << "b" << "reload changed";
        QTest::newRow("picture deleted") << exampleIcon << "" << "-" << "reload gone";
        QTest::newRow("unused, same size") << "silk/notes.txt" << "" << "NOTES" << "quiet changed";
        QTest::newRow("new") << "silk/deep/er/a.png" << "" << "b" << "quiet new";
        QTest::newRow("both changed") << mill << "a" << "b" << "conflict changed";
        QTest::newRow("both the same") << mill << "a" << "a" << "agreed changed";
        QTest::newRow("deleted here") << mill << "-" << "b" << "conflict changed";
        QTest::newRow("deleted there") << mill << "a" << "-" << "conflict gone";
        QTest::newRow("both deleted") << mill << "-" << "-" << "agreed gone";
        QTest::newRow("both new") << "other.ito" << "a" << "b" << "conflict new";
        QTest::newRow("a neighbour") << "other.ito" << "" << "b" << "";
        QTest::newRow("only touched") << "silk/notes.txt" << "" << "notes" << "";
    }

    void sortsOutsideChanges()
    {
        QFETCH(QString, path);
        QFETCH(QString, here);
        QFETCH(QString, there);
        QFETCH(QString, expected);
        if (here == "-")
            m_current.remove(path);
        else if (!here.isEmpty())
            m_current.put(File::fromBytes(path, here.toUtf8()));
        QVERIFY(there == "-" ? QFile::remove(m_folder->path(path))
                             : bool(writeFile(m_folder->path(path), there.toUtf8())));
        QCOMPARE(survey(), expected.isEmpty() ? expected : expected + ' ' + path);
    }

    void findsWhatABrokenReferenceNames()
    {
        m_current.setValue(referencesOf(m_current).to(exampleIcon).first().address, "common\\badge.png");
        QCOMPARE(survey(), QString());
        m_folder->write("common/Badge.png", "a");
        QCOMPARE(survey(), "quiet new common/Badge.png");
    }

    void noticesAPictureReplacedBeforeTheFirstSurvey()
    {
        m_saved = m_current = *loadSnapshot(m_folder->path("silk.ito"));
        m_surveyor = DiskSurveyor();
        // File times lag behind the clock by a tick.
        QTest::qSleep(50);
        m_folder->write(exampleIcon, "a");
        QCOMPARE(survey(), "reload changed " + exampleIcon);
        QCOMPARE(survey(), "reload changed " + exampleIcon);
    }

    void noticesChangesBeyondTheMemoryBudget()
    {
        m_saved = m_current = *loadSnapshot(m_folder->path("silk.ito"));
        m_surveyor = DiskSurveyor(0);
        QCOMPARE(survey(), QString());
        m_folder->write(exampleIcon, "a");
        QCOMPARE(survey(), "reload changed " + exampleIcon);
    }

    void recoversNewRenamedAndDeletedFiles()
    {
        const auto original = m_folder->contents();
        m_current.setValue(exampleTitle, "NEW");
        m_current.put(File::fromBytes("silk/sound/a.ogg", "music"));
        deleteFile(m_current, mill);
        QVERIFY(moveFile(m_current, exampleIcon, "silk/art/ICON.png", m_saved)
                && moveFile(m_current, "silk.ito", "satin.ito", m_saved));
        abandon();
        QCOMPARE(m_folder->contents(), original);

        Project project;
        restoreAbandoned(project);
        QVERIFY(unsavedChanges(project.snapshot(), m_current).isEmpty());
        QCOMPARE(project.item().file(), "satin.ito");
        project.undo();
        QVERIFY(!project.isModified());
    }

    void recoveryDoesNotHideALaterOutsideChange()
    {
        m_current.setValue(exampleTitle, "NEW");
        abandon();
        m_folder->write("silk.ito", m_folder->read("silk.ito") + "; theirs");
        Project project;
        restoreAbandoned(project);
        m_saved = project.saved();
        m_current = project.snapshot();
        QCOMPARE(survey(), "conflict changed silk.ito");
    }

    void recoversAllOfAModThatHasNoFolder()
    {
        QVERIFY(QDir(m_folder->path()).removeRecursively());
        m_current.setValue(exampleTitle, "NEW");
        abandon();
        Project project;
        restoreAbandoned(project);
        QVERIFY(unsavedChanges(project.snapshot(), m_current).isEmpty());
        QVERIFY(project.isModified() && project.snapshot().root().isEmpty());
    }

    void recoversWhatIsLeftOfAModWithoutItsMainFile()
    {
        m_current.setValue(exampleTitle, "NEW");
        abandon();
        QVERIFY(QFile::remove(m_folder->path(exampleTitle.file)));
        Project project;
        restoreAbandoned(project);
        QCOMPARE(project.snapshot().value(exampleTitle), "NEW");
        QCOMPARE(project.item().usedFiles(), itemOf(m_current).usedFiles());
    }

    void aCopyInUseIsNeitherOfferedNorGrows()
    {
        RecoveryCopy copy;
        for (const QString &name : QStringList{"A", "B", "C"}) {
            m_current.setValue(exampleTitle, name);
            QVERIFY(copy.write(itemOf(m_saved), itemOf(m_current)));
        }
        QVERIFY(RecoveryCopy::abandoned().empty());
        QCOMPARE(QDir(copy.folder() + "/contents").entryList(QDir::Files).size(), m_saved.files().size() + 1);
        QVERIFY(copy.write(itemOf(m_saved), itemOf(m_saved)));
        QVERIFY(!QFile::exists(copy.folder()));
    }

    void readsTheFirstFormat_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("complaint");
        QTest::newRow("as written") << QByteArray("A") << QByteArray("A") << "";
        QTest::newRow("newer") << QByteArray(": 1,") << QByteArray(": 2,") << "newer version";
        QTest::newRow("not JSON") << QByteArray("{") << QByteArray() << "damaged";
        QTest::newRow("content missing") << QByteArray("ba78") << QByteArray("0000") << "damaged";
        QTest::newRow("path outside") << QByteArray("a.ito") << QByteArray("../a.ito") << "damaged";
    }

    void readsTheFirstFormat()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, complaint);
        const QByteArray digest = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
        QByteArray json =
            "{'version': 1, 'title': 'A', 'time': '2025-01-01T10:00:00Z', 'root': '', 'mainFile': 'a.ito',"
            "'savedMainFile': 'a.ito', 'unchanged': [], 'changes': [{'before': null,"
            "'after': {'path': 'a.ito', 'sha256': 'DIGEST'}}]}";
        json.replace('\'', '"').replace("DIGEST", digest).replace(from, to);
        QVERIFY(writeFile(storageFolder("recovery/old/recovery.json"), json));
        QVERIFY(writeFile(storageFolder("recovery/old/contents/" + QString::fromLatin1(digest)), "abc"));
        const Result<Recovered> recovered = readAbandoned();
        QCOMPARE(bool(recovered), complaint.isEmpty());
        QVERIFY(recovered ? *recovered->changes.first().after->bytes() == "abc"
                          : recovered.message().contains(complaint));
    }

    void keepsRecentVersionsAndTheLastOnes()
    {
        const auto saveAs = [this](int number) {
            m_current.setValue(exampleTitle, QString::number(number));
            return saveChanges(std::exchange(m_saved, m_current), m_current);
        };
        for (int number = 1; number <= versionsKept + 2; ++number) {
            QVERIFY(saveAs(number));
            QCOMPARE(versionsOf(m_saved.root(), exampleTitle.file).size(), number + 1);
        }
        for (QDirIterator kept(storageFolder("versions"), {"*.version"}, QDir::Files, QDirIterator::Subdirectories);
             kept.hasNext();) {
            QFile file(kept.next());
            QVERIFY(file.open(QIODevice::ReadWrite));
            QVERIFY(
                file.setFileTime(QDateTime::currentDateTime().addDays(-versionDays - 1), QFile::FileModificationTime));
        }
        QVERIFY(saveAs(13));
        const QList<Version> versions = versionsOf(m_saved.root(), exampleTitle.file);
        QCOMPARE(versions.first().file.document().value("mystery", "name"), "13");
        QCOMPARE(versions.last().file.document().value("mystery", "name"), "4");
    }

    void keepsDeletedFilesButListsNoNeighbours()
    {
        const QByteArray picture = m_folder->read(exampleIcon);
        m_current.remove(exampleIcon);
        QVERIFY(saveChanges(m_saved, m_current));
        QVERIFY(keepVersion(m_saved.root(), File::fromBytes("other.ito", "a")));
        QCOMPARE(filesWithVersions(itemOf(m_current)), QStringList{exampleIcon});
        QCOMPARE(*versionsOf(m_saved.root(), exampleIcon).first().file.bytes(), picture);
    }

    void windowsOnOneModSeeEachOther()
    {
        OpenLock first;
        OpenLock second;
        first.moveTo(itemOf(m_saved));
        QVERIFY(!first.isOpenElsewhere());
        second.moveTo({Snapshot({m_saved.root() + "/silk/.."}), "silk.ito"});
        QVERIFY(first.isOpenElsewhere() && second.isOpenElsewhere());
        second.moveTo({Snapshot({m_saved.root()}), "other.ito"});
        QVERIFY(!first.isOpenElsewhere() && !second.isOpenElsewhere());
    }
};

ITOMAKI_TEST(TestSafekeeping)
#include "tst_safekeeping.moc"
