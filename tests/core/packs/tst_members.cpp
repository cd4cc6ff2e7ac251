#include "core/checks/check.h"
#include "core/edits/clip.h"
#include "core/edits/copying.h"
#include "core/edits/moving.h"
#include "core/edits/newparts.h"
#include "core/edits/templates.h"
#include "core/mod/labels.h"
#include "core/mod/paths.h"
#include "core/mod/sidecarfiles.h"
#include "core/packs/members.h"
#include "core/sidecar/notes.h"
#include "core/sidecar/originals.h"
#include "core/sidecar/translation.h"
#include "tests/core/shipping/fixtures.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

class MembersTest : public QObject
{
    Q_OBJECT

    static QString faultsOf(const Snapshot &pack, Severity slightest = Severity::Warning)
    {
        QStringList faults;
        for (const Problem &problem : checkItem(wholeOf(pack))) {
            if (problem.severity <= slightest)
                faults.append(problem.code + ' ' + problem.address.file + ' ' + problem.address.key);
        }
        return faults.join("; ");
    }
    /// The door, with a prize that leads on to the event `BEHIND`.
    static QString chainToDoor(Snapshot &pack)
    {
        pack.setValue({"custom/door.ito", "event", "winprizea"}, "trigger_event");
        return createLinked(pack, {"custom/door.ito", "event", "winnumbera"}, "BEHIND");
    }

private slots:
    void eachKindGoesToItsFolderWithPathsFromThere()
    {
        const Snapshot pack = samplePack();
        QCOMPARE(wholeOf(pack).topFiles(),
                 QStringList({"mystery/tale.ito", "character/ana.ito", "custom/moth.ito", "custom/door.ito"}));
        QCOMPARE(pack.value({"custom/door.ito", "event", "image"}), "door\\art\\scene.png");
        QCOMPARE(pack.value({"character/ana.ito", "character", "portrait_a"}), "ana\\art\\portrait_a.png");
        QCOMPARE(pack.value({"character/ana.ito", "linked_events", "event_a"}), "ana\\letter.ito");
        QCOMPARE(pack.value({"custom/ana/letter.ito", "event", "location"}), "linked");
        QCOMPARE(ownerOf(pack, "custom/ana/letter.ito").file(), "character/ana.ito");
        QCOMPARE(faultsOf(pack), QString());
    }

    void aTakenNameIsNumbered()
    {
        Snapshot pack = samplePack();
        const Contents before = bytesOf(pack);
        // The last two would share a folder in `custom` with what is there.
        QCOMPARE(*addNewItem(pack, "event", "Door"), "custom/door_2.ito");
        QCOMPARE(*addNewItem(pack, "event", "ANA"), "custom/ana_2.ito");
        QCOMPARE(*addNewItem(pack, "character", "MOTH"), "character/moth_2.ito");
        const Contents after = bytesOf(pack);
        for (const auto &[path, bytes] : before.asKeyValueRange())
            QCOMPARE(after.value(path), bytes);
    }

    void aCharacterHasFivePersonalEventsAtMost()
    {
        Snapshot pack = samplePack();
        for (int count = 1; count < 5; ++count)
            QVERIFY(addPersonalEvent(pack, "character/ana.ito", "MORE"));
        VERIFY_REFUSED(addPersonalEvent(pack, "character/ana.ito", "MORE"), "five");
        QCOMPARE(faultsOf(pack), QString());
    }

    void anImportKeepsEveryByteWhileItsNamesAreFree()
    {
        const Folder disk;
        const QString silk = disk.writeTemplate("example", "in");
        Snapshot pack = packOf({});
        // An event of the mystery, chosen along with it, comes only once.
        QCOMPARE(*importItems(pack, {disk.path("in/" + itemOf(opened(silk)).usedDocuments().last()), silk}),
                 "mystery/silk.ito");
        disk.writeMod(pack, "pack");
        QCOMPARE(disk.contents("pack/mystery"), disk.contents("in"));
        QCOMPARE(wholeOf(pack).topFiles().size(), 1);

        QCOMPARE(*importItems(pack, {silk}), "mystery/silk_2.ito");
        QCOMPARE(faultsOf(pack), QString());
        for (const QString &file : Item(pack, "mystery/silk_2.ito").usedFiles())
            QVERIFY2(file.startsWith("mystery/silk_2"), qPrintable(file));
    }

    void whatIsNoModIsNotImported()
    {
        const Folder disk;
        Snapshot pack = packOf({});
        VERIFY_REFUSED(importItems(pack, {disk.write("a.ito", "[recipe]\n")}), "a.ito is not a mystery");
        VERIFY_REFUSED(importItems(pack, {disk.path("gone.ito")}), "gone.ito");
        QVERIFY(pack.files().isEmpty());
    }

    void aDuplicateSharesNothingWithItsOriginal_data()
    {
        QTest::addColumn<QString>("file");
        for (const QString &file : wholeOf(samplePack()).topFiles())
            QTest::newRow(qPrintable(file)) << file;
    }

    void aDuplicateSharesNothingWithItsOriginal()
    {
        QFETCH(const QString, file);
        Snapshot pack = samplePack();
        chainToDoor(pack);
        const Contents before = bytesOf(pack);
        const QString copy = *duplicateItem(pack, file);
        QVERIFY(isMember(pack, copy));
        QCOMPARE(fileTitle(pack, copy), fileTitle(pack, file) + " 2");
        QCOMPARE(Item(pack, copy).usedFiles().size(), Item(pack, file).usedFiles().size());
        QCOMPARE(faultsOf(pack), QString());

        deleteFiles(pack, filesOnlyOf({pack, copy}));
        QCOMPARE(bytesOf(pack), before);
    }

    void aPictureThatAnotherUsesOutlivesItsOwner()
    {
        Snapshot pack = samplePack();
        linkFile(pack, {"custom/ana/letter.ito", "event", "image"}, "custom/door/art/scene.png");
        QCOMPARE(filesOnlyOf({pack, "custom/door.ito"}), QStringList{"custom/door.ito"});
    }

    void anEventMovesIntoAMysteryAndOutAgain()
    {
        Snapshot pack = samplePack();
        chainToDoor(pack);
        const QString inside = *moveEvent(pack, "custom/door.ito", "mystery/tale.ito");
        QCOMPARE(inside, "mystery/tale/door.ito");
        QCOMPARE(pack.value({inside, "event", "winnumbera"}), "mystery\\tale\\behind.ito");
        QVERIFY(pack.value({inside, "event", "image"}).startsWith("mystery\\tale\\"));
        QVERIFY(pack.filesBelow("custom/door").isEmpty() && !pack.file("custom/door.ito"));

        const Address step{"mystery/tale.ito", "progress", "one_frc"};
        linkFile(pack, step, inside);
        QCOMPARE(faultsOf(pack), QString());
        QCOMPARE(*moveEvent(pack, inside, {}), "custom/door.ito");
        QCOMPARE(pack.value(step), QString());
        QCOMPARE(pack.value({"custom/door.ito", "event", "winnumbera"}), "door\\behind.ito");
        QCOMPARE(Item(pack, "mystery/tale.ito").ownedDocuments().size(), 1);
        QCOMPARE(faultsOf(pack), QString());
    }

    void aPersonalEventThatJoinsThePoolGetsAPlace()
    {
        Snapshot pack = samplePack();
        QCOMPARE(*moveEvent(pack, "custom/ana/letter.ito", {}), "custom/letter.ito");
        QCOMPARE(pack.value({"custom/letter.ito", "event", "location"}), "downtown");
        QVERIFY(!pack.has({"character/ana.ito", "linked_events", "event_a"}));
        QCOMPARE(faultsOf(pack), QString());
    }

    void aPastedEventJoinsThePool()
    {
        Snapshot pack = samplePack();
        const Result<Address> copy =
            Clip(wholeOf(pack), {"custom/door.ito"}).paste(pack, packFile, {"custom/moth.ito"});
        QVERIFY(copy && isMember(pack, copy->file));
        QCOMPARE(faultsOf(pack), QString());
    }

    void aRenamedCharacterTakesBothOfHerFoldersAlong()
    {
        Snapshot pack = samplePack();
        QCOMPARE(*moveFile(pack, "character/ana.ito", "character/bea.ito", Snapshot(pack)), "character/bea.ito");
        QVERIFY(pack.filesBelow("character/ana").isEmpty() && pack.filesBelow("custom/ana").isEmpty());
        QCOMPARE(pack.value({"character/bea.ito", "linked_events", "event_a"}), "bea\\letter.ito");
        QCOMPARE(faultsOf(pack), QString());
    }

    void anyModGrowsIntoAPack_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name : {"example", "event", "enemy", "character"})
            QTest::newRow(name) << name;
    }

    void anyModGrowsIntoAPack()
    {
        QFETCH(const QString, name);
        const Folder disk;
        Snapshot mod = templateMod(name);
        const QString file = itemOf(mod).file();
        if (name == "character")
            QVERIFY(addPersonalEvent(mod, file, "LETTER"));
        const Result<Item> pack = growIntoPack({mod, file}, disk.path(), "Night Shift");
        QCOMPARE(pack->diskPath(), disk.path("the_night_shift"));
        QCOMPARE(itemTitle(*pack), "Night Shift");
        QCOMPARE(pack->usedFiles().size(), Item(mod, file).usedFiles().size());
        QCOMPARE(itemOf(pack->snapshot()).document().bytes(), mod.document(file).bytes());
        QCOMPARE(faultsOf(pack->snapshot()), QString());

        disk.write("the_night_shift/x", {});
        VERIFY_REFUSED(growIntoPack({mod, file}, disk.path(), "Night Shift"), "already exists");
    }

    void notesOriginalsAndTranslationsGoAlong()
    {
        const Folder disk;
        Snapshot mod = templateMod("event");
        const Address text{"event.ito", "event", "flavor"};
        Translation spanish = *Translation::read(itemOf(mod), "es");
        spanish.setText(itemOf(mod), text, "Llueve.");
        QVERIFY(spanish.store(mod, text.file));
        QVERIFY(setNote(mod, text.file, noteOn(mod, text), "Too long?"));
        QVERIFY(keepOriginal(mod, text.file, "event/art/scene.png", {"photo.png", pngOf({9, 9})}));

        Snapshot pack = growIntoPack(itemOf(mod), disk.path(), "P")->snapshot();
        const auto verifyCarriedTo = [&](const QString &file) {
            const Address moved = text.inFile(file);
            QCOMPARE(Translation::read(wholeOf(pack), "es")->text(moved), "Llueve.");
            QCOMPARE(noteText(wholeOf(pack), noteOn(pack, moved)), "Too long?");
            QCOMPARE(notesOf(wholeOf(pack))->size(), 1);
            QCOMPARE(originalOf(wholeOf(pack), linkedFile(pack, moved.withKey("image"))->path())->value().bytes,
                     pngOf({9, 9}));
        };
        verifyCarriedTo("custom/event.ito");
        const QString tale = *addNewItem(pack, "short", "TALE");
        verifyCarriedTo(*moveEvent(pack, "custom/event.ito", tale));
    }

    void noOrderOfChangesBreaksAPath()
    {
        for (quint32 seed = 0; seed < 12; ++seed) {
            QRandomGenerator random(seed);
            Snapshot pack = samplePack();
            chainToDoor(pack);
            const auto anyOf = [&random](const QStringList &files) { return files[random.bounded(files.size())]; };
            for (int step = 0; step < 10 && !wholeOf(pack).topFiles().isEmpty(); ++step) {
                const QString member = anyOf(wholeOf(pack).topFiles());
                const QString part = anyOf(wholeOf(pack).ownedDocuments());
                const bool isMystery = pack.document(member).kind() == Kind::Mystery;
                const int action = random.bounded(5);
                if (action == 0)
                    QVERIFY(duplicateItem(pack, member));
                else if (action == 1)
                    deleteFiles(pack, filesOnlyOf({pack, member}));
                else if (action == 2)
                    QVERIFY(importItem(pack, {pack, member}));
                else if (canMoveEvent(pack, part))
                    QVERIFY(moveEvent(pack, part, isMystery ? member : QString()));
                QVERIFY2(faultsOf(pack, Severity::Error).isEmpty(),
                         qPrintable(QString("Seed %1: %2").arg(seed).arg(faultsOf(pack))));
            }
        }
    }
};

ITOMAKI_TEST(MembersTest)
#include "tst_members.moc"
