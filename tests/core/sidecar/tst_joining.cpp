#include "core/checks/check.h"
#include "core/disk/loading.h"
#include "core/edits/sequence.h"
#include "core/mod/mystery.h"
#include "core/safety/outsidechanges.h"
#include "core/safety/recovery.h"
#include "core/safety/saving.h"
#include "core/safety/versions.h"
#include "core/sidecar/notes.h"
#include "core/sidecar/translation.h"
#include "core/text/speller.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

/// Two windows work on one sidecar, and its folder is moved and lost.
class TestJoining : public QObject
{
    Q_OBJECT

    std::optional<Folder> m_folder;
    Project m_here;
    Snapshot m_there;

    static Address step(const Snapshot &mod, int index) { return Mystery(mod, "silk.ito").step(index).textAddress; }
    static void note(Snapshot &mod, int index, const QString &text)
    {
        QVERIFY(setNote(mod, "silk.ito", step(mod, index), text));
    }
    static void translate(Snapshot &mod, int index, const QString &text)
    {
        QVERIFY(Translation::read(itemOf(mod), "es")->revise(mod, "silk.ito", {{step(mod, index), {}, text}}));
    }
    QString noteOnStep(int index) const { return noteText(m_here.item(), step(m_here.snapshot(), index)); }
    Translation spanish() const { return *Translation::read(m_here.item(), "es"); }
    QString spanishOfStep(int index) const { return spanish().text(step(m_here.snapshot(), index)); }

    /// Returns how many files need the author's decision.
    qsizetype saveThereAndLook()
    {
        DiskSurveyor surveyor;
        surveyor.survey(m_here.saved(), m_here.snapshot());
        if (!saveChanges(m_here.saved(), m_there))
            return -1;
        return takeIn(m_here, surveyor.survey(m_here.saved(), m_here.snapshot())).conflicts.size();
    }

private slots:
    void init()
    {
        m_folder.emplace();
        const Snapshot plain = *loadSnapshot(m_folder->writeTemplate("example", "mod"));
        m_there = plain;
        note(m_there, 0, "first");
        translate(m_there, 0, "primero");
        QVERIFY(addModWords(m_there, "silk.ito", {m_folder->path()}) && saveChanges(plain, m_there));
        m_here.open(*loadItem(m_folder->path("mod/silk.ito")));
    }

    void changesToDifferentEntriesAreAllKept_data()
    {
        QTest::addColumn<bool>("movesHere");
        QTest::addColumn<bool>("movesThere");
        QTest::newRow("in place") << false << false;
        QTest::newRow("a step is moved here") << true << false;
        QTest::newRow("a step is moved there") << false << true;
    }

    void changesToDifferentEntriesAreAllKept()
    {
        QFETCH(const bool, movesHere);
        QFETCH(const bool, movesThere);
        const auto work = [](Snapshot &mod, int index, const QString &text, bool moves) {
            note(mod, index, text);
            translate(mod, index, text);
            QVERIFY(addModWords(mod, "silk.ito", {text}));
            if (moves)
                Sequence::steps("silk.ito").move(mod, 0, 2);
        };
        m_here.edit("", {}, [&](Snapshot &mod) { work(mod, 1, "here", movesHere); });
        work(m_there, 2, "there", movesThere);
        QCOMPARE(saveThereAndLook(), 0);

        const int shift = movesHere || movesThere ? 2 : 0;
        QCOMPARE(noteOnStep(shift), "first");
        QCOMPARE(spanishOfStep(shift), "primero");
        for (const auto &[index, text] : {std::pair(1, "here"), std::pair(2, "there")}) {
            QCOMPARE(noteOnStep((index + shift) % 3), QLatin1String(text));
            QCOMPARE(spanishOfStep((index + shift) % 3), QLatin1String(text));
        }
        QCOMPARE(modWords(m_here.item())->size(), 3);
        QVERIFY(saveChanges(m_here.saved(), m_here.snapshot()));
    }

    void bothSidesOfOneEntryAreKept()
    {
        m_here.edit("", {}, [](Snapshot &mod) {
            note(mod, 0, "here");
            translate(mod, 0, "aqui");
        });
        note(m_there, 0, "there");
        translate(m_there, 0, "alli");
        QCOMPARE(saveThereAndLook(), 0);
        QCOMPARE(noteOnStep(0), "here\n\nthere");
        QCOMPARE(spanishOfStep(0), "aqui");
        QVERIFY(spanish().revisions(m_here.snapshot()).isEmpty());
        QCOMPARE(spanish().retired().value(0).target, "alli");
    }

    void aNewNoteFindsAStepThatHasOnlyBeenMovedHere()
    {
        m_here.edit("", {}, [](Snapshot &mod) { Sequence::steps("silk.ito").move(mod, 1, 2); });
        note(m_there, 1, "there");
        QCOMPARE(saveThereAndLook(), 0);
        QCOMPARE(noteOnStep(2), "there");
    }

    void aMysteryThatIsCopiedIntoAPackCanBringItsSidecarAlong()
    {
        QVERIFY(QDir().mkpath(m_folder->path("pack"))
                && QDir().rename(m_folder->path("mod"), m_folder->path("pack/mystery")));
        Snapshot pack = loadItem(m_folder->path("pack"))->snapshot();
        const Problems problems = checkItem(wholeOf(pack));
        const auto found = std::ranges::find(problems, QString("sidecar"), &Problem::code);
        QVERIFY(found != problems.end() && found->fixes.first().apply(pack));
        const Address first = step(m_there, 0).inFile("mystery/silk.ito");
        QCOMPARE(noteText(wholeOf(pack), first), "first");
        QCOMPARE(Translation::read(wholeOf(pack), "es")->text(first), "primero");
        QCOMPARE(std::ranges::count(checkItem(wholeOf(pack)), QString("sidecar"), &Problem::code), 0);
    }

    void versionsFollowAFolderThatIsMovedButNotACopy()
    {
        const Item copy = *loadItem(m_folder->writeMod(m_there, "copy") + "/silk.ito");
        reattachVersions(copy);
        QVERIFY(filesWithVersions(copy).isEmpty());
        QVERIFY(QDir().rename(m_folder->path("mod"), m_folder->path("moved")));
        const Item moved = *loadItem(m_folder->path("moved/silk.ito"));
        reattachVersions(moved);
        QVERIFY(filesWithVersions(moved).contains("silk/.itomaki/es.po"));
    }

    void allIsRecoveredThoughTheFolderIsLostAfterACrash()
    {
        m_here.setValue(exampleTitle, "UNSAVED");
        const QMap<QString, QByteArray> all = bytesOf(m_here.snapshot());
        RecoveryCopy copy;
        QVERIFY(copy.write(m_here.savedItem(), m_here.item()));
        QVERIFY(QDir(m_folder->path("mod")).removeRecursively());
        const Recovered recovered = *copy.read();
        copy.remove();
        Project project;
        restore(project, recovered, recovered.loadMod());
        QCOMPARE(bytesOf(project.snapshot()), all);
    }
};

ITOMAKI_TEST(TestJoining)
#include "tst_joining.moc"
