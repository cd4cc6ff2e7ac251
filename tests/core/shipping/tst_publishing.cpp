#include "core/disk/loading.h"
#include "core/edits/attaching.h"
#include "core/edits/copying.h"
#include "core/edits/formedits.h"
#include "core/edits/moving.h"
#include "core/edits/newparts.h"
#include "core/edits/restoring.h"
#include "core/edits/sequence.h"
#include "core/history/project.h"
#include "core/images/palette.h"
#include "core/mod/parts.h"
#include "core/mod/paths.h"
#include "core/mod/sidecarfiles.h"
#include "core/packs/members.h"
#include "core/screens/screen.h"
#include "core/shipping/changelist.h"
#include "core/shipping/publishing.h"
#include "core/sidecar/originals.h"
#include "core/sidecar/translation.h"
#include "core/text/script.h"
#include "tests/core/shipping/fixtures.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

class PublishingTest : public QObject
{
    Q_OBJECT

    const Address m_flavor{"silk/xray.ito", "event", "flavor"};

    static QStringList milestoneNames(const Item &item)
    {
        QStringList names;
        for (const Result<QList<Milestone>> all = milestonesOf(item); const Milestone &one : *all)
            names.append(itemAt(item, one) ? one.name : "lost " + one.name);
        return names;
    }

    static qsizetype differing(const Item &then, const Snapshot &now)
    {
        return std::ranges::count_if(Restorer(then, itemOf(now)).compare(), &PartThen::differs);
    }

private slots:
    void aSecondReleaseSaysWhatHasChanged()
    {
        const Folder folder;
        const QString file = folder.writeTemplate("example", "work");
        const auto publish = [&](const QString &version) {
            return cli({"publish", file, "--version", version, "--out", folder.path(version)});
        };
        QCOMPARE(publish("1.0").exitCode, 0);
        for (const char *name : {"silk-1.0.zip", "readme.txt", "changes.txt", "cover.png", "description.txt"})
            QVERIFY2(!folder.read("1.0/" + QLatin1String(name)).isEmpty(), name);
        QVERIFY(!folder.read("1.0/silk-1.0.zip").contains("history"));
        QCOMPARE(publish("1.0").exitCode, 0);

        QCOMPARE(
            cli({"set", folder.path("work/silk/xray.ito"), "event", "flavor", "The plate shows a spool."}).exitCode, 0);
        QVERIFY(publish("1.0").err.contains("released already"));
        QVERIFY(publish("a/b").err.contains("such as 1.1"));
        QCOMPARE(nextVersion(*loadItem(file), {}), "1.1");
        QCOMPARE(publish("1.1").exitCode, 0);
        const QString changes = QString::fromUtf8(folder.read("1.1/changes.txt"));
        QVERIFY2(changes.startsWith("1.1 (") && changes.contains("- Revised text in 1 part(s)\r\n\r\n1.0 ("),
                 qPrintable(changes));
        QVERIFY(folder.read("1.1/description.txt").contains("New in version 1.1"));
        QCOMPARE(milestoneNames(*loadItem(file)), (QStringList{"1.0", "1.1"}));
        folder.writeTemplate("example", "work");
        QCOMPARE(publish("1.0").exitCode, 0);
        QCOMPARE(QString::fromUtf8(folder.read("1.0/changes.txt")), changes);
        QCOMPARE(cli({"check", file}).exitCode, 0);
        QVERIFY(!cli({"check", file}).out.contains("history"));
    }

    void standInsDoNotGoOutUnsaid()
    {
        const Folder folder;
        for (const QString &name : QStringList{"short", "example"}) {
            const QString file = folder.writeTemplate(name, name);
            for (const QStringList &command : {QStringList{"publish", file, "--version", "1", "--out", file + "-1"},
                                               QStringList{"kit", file, "--out", file + "-kit"},
                                               QStringList{"export", file, "--to", file + ".zip"}}) {
                const CliRun run = cli(command);
                QCOMPARE(run.exitCode, 0);
                QCOMPARE(run.err.contains("still stand-ins"), name == "short");
            }
        }
    }

    void aTranslationBesideTheOriginalHasTheSameCover()
    {
        const Folder folder;
        Snapshot mod = templateMod();
        QVERIFY(Translation::read(itemOf(mod), "es")->revise(mod, "silk.ito", {{m_flavor, {}, "Hola"}}));
        const QString file = folder.writeMod(mod, "work") + "/silk.ito";
        QCOMPARE(cli({"publish", file, "--version", "1", "--out", folder.path("en")}).exitCode, 0);
        QCOMPARE(cli({"publish", file, "--version", "1", "--out", folder.path("es"), "--language", "es", "--beside"})
                     .exitCode,
                 0);
        QVERIFY(folder.read("es/silk-es-1.zip").contains("mystery/silk-es.ito"));
        QCOMPARE(folder.read("es/cover.png"), folder.read("en/cover.png"));
    }

    void aModThatIsCopiedIntoAPackKeepsItsHistory()
    {
        Snapshot alone = templateMod();
        QVERIFY(keepSnapshot(alone, "silk.ito", "a"));
        Snapshot pack = samplePack();
        for (const File &file : alone.files())
            pack.put(file.movedTo("mystery/" + file.path()));
        QVERIFY(takeInOwnSidecar(pack, "mystery/silk.ito"));
        QVERIFY(pack.file("mystery/silk/.itomaki/history.json"));
    }

    void restoringFollowsSwappedEndingsAndRenamedCards()
    {
        const Item then = itemOf(templateMod());
        Snapshot mod = then.snapshot();
        swapEndings(mod, "silk.ito", 1, 2);
        QCOMPARE(differing(then, mod), 0);
        const Address card{"silk.ito", "card_b", "name"};
        CardRenames renames;
        enterValue(mod, mod, card, "OLD TOKEN", renames);
        QCOMPARE(differing(then, mod), 1);
        QVERIFY(Restorer(then, itemOf(mod)).restore(mod, card.withKey({})));
        QCOMPARE(differing(then, mod), 0);
        QVERIFY(locksNeeding(itemOf(mod), "OLD TOKEN").isEmpty());
    }

    void aModThatGrowsIntoAPackTakesItsReleasesAlong()
    {
        const Folder folder;
        Snapshot mod = templateMod();
        QVERIFY(keepMilestone(mod, "silk.ito", {"1.1", true}, itemOf(mod)));
        Snapshot pack = growIntoPack(itemOf(mod), folder.path(), "LOT")->snapshot();
        pack.setValue(m_flavor.inFile("mystery/" + m_flavor.file), "Other words.");
        QCOMPARE(nextVersion(wholeOf(pack), {}), "1.2");
        QCOMPARE(proposedNotes(wholeOf(pack), wholeOf(pack), {}, false)->changes, "- Revised text in 1 part(s)");
    }

    void aMysteryThatIsRenamedInAPackIsStillItself()
    {
        const Folder folder;
        const Snapshot released = growIntoPack(itemOf(templateMod()), folder.path(), "LOT")->snapshot();
        Snapshot pack = released;
        QVERIFY(moveFile(pack, "mystery/silk.ito", "mystery/thread.ito", {}));
        QCOMPARE(describeChanges(wholeOf(released), wholeOf(pack), true),
                 "- It has a new file name. Delete the old silk.ito, or the game will have both.");
    }

    void editedChangesAreKeptUpToDate()
    {
        QCOMPARE(withLaterChanges("- Mine\n\n- b\n- c", "- a\n- b\n- c", "- a\n- b\n- d"), "- Mine\n\n- b\n- d");
        QCOMPARE(withLaterChanges({}, "- a", "- a"), "");
    }

    void aPictureThatAVersionHasLostIsLeftAsItIs()
    {
        Snapshot then = templateMod();
        then.remove(linkedFile(then, m_flavor.withKey("image"))->path());
        QCOMPARE(differing(itemOf(then), templateMod()), 0);
    }

    void aPackIsPublishedToo()
    {
        const Folder folder;
        const QString pack = folder.writeMod(samplePack(), "lot");
        for (const QString &version : QStringList{"1", "2"})
            QCOMPARE(cli({"publish", pack, "--version", version, "--out", folder.path("out"), "--force"}).exitCode, 0);
        QVERIFY(!folder.read("out/lot-2.zip").isEmpty());
        const Item item = *loadItem(pack);
        QCOMPARE(milestoneNames(item), (QStringList{"1", "2"}));
        QCOMPARE(describeChanges(*itemAt(item, *lastRelease(item, {})), keptCopyOf(item, true), true), QString());
    }

    void theChangesNameNoSceneUnlessAsked()
    {
        const Item before = itemOf(templateMod());
        const auto changes = [&before](const std::function<void(Snapshot &)> &edit, bool withSpoilers = false) {
            Snapshot mod = before.snapshot();
            edit(mod);
            return describeChanges(before, itemOf(mod), withSpoilers).remove("(s)");
        };
        const auto reword = [this](Snapshot &mod) { mod.setValue(m_flavor, "Other words."); };
        QCOMPARE(changes(reword), "- Revised text in 1 part");
        QCOMPARE(changes(reword, true),
                 "- Revised text in 1 part: " + before.snapshot().value(m_flavor.withKey("name")));
        QCOMPARE(changes([this](Snapshot &mod) { mod.setValue(m_flavor.withKey("testa"), "charisma"); }),
                 "- Changed rules in 1 part");
        QCOMPARE(changes([](Snapshot &mod) { std::ignore = moveFile(mod, "silk/xray.ito", "silk/scan.ito", {}); }),
                 QString());
        QCOMPARE(changes([](Snapshot &mod) { std::ignore = moveFile(mod, "silk.ito", "thread.ito", {}); }),
                 "- It has a new file name. Delete the old silk.ito, or the game will have both.");
        QCOMPARE(changes([](Snapshot &mod) { Sequence::steps("silk.ito").move(mod, 0, 1); }),
                 "- The steps come in a new order");
        QCOMPARE(changes([](Snapshot &mod) { deleteFile(mod, "silk/xray.ito"); }).section('\n', 0, 0),
                 "- 1 part taken out");
        QCOMPARE(changes([](Snapshot &mod) { mod.put(File::fromBytes(exampleIcon, pngOf({4, 4}))); }),
                 "- New art in 1 part");
        QCOMPARE(changes([](Snapshot &mod) {
                     linkFile(mod, {"silk.ito", "progress", keys::step(2).event}, "silk/xray.ito");
                 }),
                 "- Changed rules in 1 part");
        QCOMPARE(changes([](Snapshot &mod) {
                     mod.setValue({"silk.ito", "progress", keys::step(2).text}, "Nothing like it.");
                 }),
                 "- Revised text in 1 part");
        QCOMPARE(changes([](Snapshot &mod) {
                     mod.setValue(insertStep(mod, "silk.ito", 1).withKey(keys::step(1).text), "Quite new.");
                 }),
                 "- 1 new part of the story");
    }

    void undoForgetsNoReleaseEvenAcrossARename()
    {
        Project project;
        project.open(itemOf(templateMod()));
        const auto keep = [&project](const QString &name) {
            return project.edit({}, {}, [&](Snapshot &mod) { return keepSnapshot(mod, project.item().file(), name); });
        };
        project.setValue(m_flavor, "First");
        QVERIFY(keep("a"));
        QVERIFY(project.edit({}, {}, [](Snapshot &mod) { return moveFile(mod, "silk.ito", "thread.ito", {}); }));
        QVERIFY(keep("b"));
        VERIFY_REFUSED(keep("b"), "already");
        undoAll(project);
        QCOMPARE(project.item().file(), "silk.ito");
        QCOMPARE(project.snapshot().value(m_flavor), templateMod().value(m_flavor));
        QCOMPARE(milestoneNames(project.item()), (QStringList{"a", "b"}));
        project.redo();
        project.redo();
        QCOMPARE(project.item().file(), "thread.ito");
        QCOMPARE(milestoneNames(project.item()), (QStringList{"a", "b"}));
        QVERIFY(project.snapshot().filesBelow("silk").isEmpty());
    }

    void eachContentIsKeptOnceAndGoesWithItsLastUser()
    {
        Snapshot mod = templateMod();
        const auto keptFiles = [&mod] { return std::ranges::count_if(mod.files(), isInHistory, &File::path); };
        QVERIFY(keepSnapshot(mod, "silk.ito", "a/b"));
        const qsizetype once = keptFiles();
        mod.setValue(m_flavor, "Other words.");
        QVERIFY(keepSnapshot(mod, "silk.ito", "c"));
        QCOMPARE(keptFiles(), once + 1);
        QVERIFY(forgetMilestone(mod, "silk.ito", {"a/b"}));
        QCOMPARE(keptFiles(), once);
        QCOMPARE(milestoneNames(itemOf(mod)), QStringList("c"));
    }

    void aDeletedEventComesBackWithItsStepAndArt()
    {
        const Item then = itemOf(templateMod());
        const Address step = partOf(then.snapshot(), referencesOf(then.snapshot()).to("silk/xray.ito").first().address);
        Snapshot mod = then.snapshot();
        deleteFiles(mod, {"silk/xray.ito", linkedFile(mod, m_flavor.withKey("image"))->path()});
        Sequence::steps("silk.ito").remove(mod, *step.step());
        QCOMPARE(differing(then, mod), 2);
        QVERIFY(Restorer(then, itemOf(mod)).restore(mod, step));
        QCOMPARE(differing(then, mod), 0);
    }

    void aDeletedEventGoesBackOnItsStep()
    {
        Snapshot mod = templateMod();
        deleteFile(mod, "silk/xray.ito");
        QVERIFY(Restorer(itemOf(templateMod()), itemOf(mod)).restore(mod, {"silk/xray.ito"}));
        QCOMPARE(bytesOf(mod), bytesOf(templateMod()));
    }

    void aDeletedSceneComesBackTranslated()
    {
        Snapshot mod = templateMod();
        const Item then = itemOf(mod);
        const Address step = partOf(mod, referencesOf(mod).to(m_flavor.file).first().address);
        QList<Revision> all;
        for (const Address &field : scriptOf(then))
            all.append({field, {}, "es " + field.file + field.section + field.key});
        QVERIFY(Translation::read(then, "es")->revise(mod, "silk.ito", all));
        deleteFiles(mod, {m_flavor.file});
        Sequence::steps("silk.ito").remove(mod, *step.step());
        QVERIFY(Restorer(then, itemOf(mod)).restore(mod, step));
        const Translation spanish = *Translation::read(itemOf(mod), "es");
        for (const Revision &one : std::as_const(all))
            QCOMPARE(spanish.text(one.field), one.after);
        QCOMPARE(spanish.unfinishedAmong(mod, scriptOf(then)), QList<Address>());
        QVERIFY(spanish.retired().isEmpty());
    }

    void aRestoredPictureKeepsItsOriginal()
    {
        Snapshot mod = templateMod();
        const Address art = m_flavor.withKey("image");
        const QString path = linkedFile(mod, art)->path();
        const QByteArray photo = pngOf({400, 300}, ink::white);
        QVERIFY(keepOriginal(mod, "silk.ito", path, {"photo.png", photo}));
        const Item then = keptCopyOf(itemOf(mod), false);
        mod.put(File::fromBytes(path, pngOf({195, 164}, ink::light)));
        QVERIFY(Restorer(then, itemOf(mod)).restore(mod, {art.file}));
        QCOMPARE(originalOf(itemOf(mod), linkedFile(mod, art)->path())->value_or(Original()).bytes, photo);
    }

    void aNewerTranslationMovesBackWithItsMod()
    {
        Snapshot mod = templateMod();
        QVERIFY(Translation::read(itemOf(mod), "es")->revise(mod, "silk.ito", {{m_flavor, {}, "Vieja"}}));
        Project project;
        project.open(itemOf(mod));
        project.edit({}, {}, [](Snapshot &edited) { QVERIFY(moveFile(edited, "silk.ito", "spa.ito", {})); });
        const File older = *project.snapshot().file("spa/.itomaki/es.po");
        project.reload({},
                       {{older, File::fromBytes(older.path(), QByteArray(*older.bytes()).replace("Vieja", "Nueva"))},
                        {{}, File::fromBytes("spa/.itomaki/words.txt", "Chiyo")}},
                       {});
        project.undo([](const QStringList &) { return Newer::Keep; });
        QCOMPARE(project.item().file(), "silk.ito");
        QCOMPARE(Translation::read(project.item(), "es")->text(m_flavor), "Nueva");
        QVERIFY(project.snapshot().file("silk/.itomaki/words.txt"));
        QVERIFY(project.snapshot().filesBelow("spa").isEmpty());
    }

    void aRestoredOptionKeepsItsTranslation()
    {
        Snapshot mod = templateMod();
        const Item then = itemOf(mod);
        Sequence::options("silk/xray.ito").move(mod, 0, 1);
        const Address first = m_flavor.withKey("optiona");
        QVERIFY(Translation::read(itemOf(mod), "es")
                    ->revise(mod, "silk.ito", {{first.withKey("optionb"), {}, "La primera"}}));
        QVERIFY(Restorer(then, itemOf(mod)).restore(mod, {"silk/xray.ito"}));
        QCOMPARE(mod.value(first), then.snapshot().value(first));
        QCOMPARE(Translation::read(itemOf(mod), "es")->text(first), "La primera");
    }

    void restoringOneSceneLeavesTheOthers()
    {
        const Item then = itemOf(templateMod());
        for (quint32 seed = 1; seed <= 24; ++seed) {
            QRandomGenerator random(seed);
            Snapshot mod = then.snapshot();
            for (const PartThen &one : Restorer(then, then).compare()) {
                if (const Address field = mainFieldOf(mod, one.part); !field.key.isEmpty() && random.bounded(2) == 0)
                    mod.setValue(field,
                                 field.step() && seed % 3 == 0 ? QString::number(random.generate())
                                                               : mod.value(field) + " More.");
            }
            Sequence::steps("silk.ito").move(mod, random.bounded(3), random.bounded(3));
            QVERIFY(moveFile(mod, "silk/xray.ito", "silk/scan.ito", {}));
            QVERIFY(seed % 2 == 0 || moveFile(mod, "silk.ito", "thread.ito", {}));
            const Restorer before(then, itemOf(mod));
            QList<PartThen> parts = before.compare();
            PartThen &chosen = parts[random.bounded(int(parts.size()))];
            QVERIFY(std::ranges::none_of(parts, &Address::isNull, &PartThen::now));
            for (const PartThen &one : std::as_const(parts))
                QVERIFY(!one.part.step() || before.then().snapshot().value(one.part) == mod.value(one.now));
            QVERIFY(before.restore(mod, chosen.part));
            chosen.changedFields.clear();
            QCOMPARE(Restorer(then, itemOf(mod)).compare(), parts);
        }
    }
};

ITOMAKI_TEST(PublishingTest)
#include "tst_publishing.moc"
