#include "core/checks/check.h"
#include "core/disk/loading.h"
#include "core/edits/formedits.h"
#include "core/edits/moving.h"
#include "core/edits/newparts.h"
#include "core/edits/sequence.h"
#include "core/edits/templates.h"
#include "core/history/project.h"
#include "core/mod/labels.h"
#include "core/mod/mystery.h"
#include "core/mod/naming.h"
#include "core/mod/paths.h"
#include "core/mod/references.h"
#include "core/search/search.h"
#include "core/story/reach.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

namespace {

/// The errors and warnings of a mod, for comparing with nothing.
QString faultsOf(const Snapshot &snapshot)
{
    QString faults;
    for (const Problem &problem : checkItem(itemOf(snapshot))) {
        if (problem.severity != Severity::Note)
            faults += problem.code + ": " + problem.message + '\n';
    }
    return faults;
}

QByteArray bytesOf(const Snapshot &snapshot, const QString &path)
{
    return *snapshot.file(path)->bytes();
}

} // namespace

class TestProject : public QObject
{
    Q_OBJECT

private slots:
    void theSchemaIsWhole()
    {
        for (const Kind kind : {Kind::Mystery, Kind::Event, Kind::Enemy}) {
            for (const SectionSpec &section : sectionSpecs(kind)) {
                QCOMPARE(kindOfSection(section.name), kind);
                for (const Field &field : section.fields) {
                    QCOMPARE(fieldSpec(section.name, field.key), &field);
                    QVERIFY2(!field.label.isEmpty() && !field.help.isEmpty(), qPrintable(field.key));
                }
            }
        }
        QCOMPARE(choices::cardEffects().size(), 20);
    }

    void resolvesPaths_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("written");
        QTest::addColumn<QString>("result");
        const auto row = [](const QString &key, const QString &written, const QString &result) {
            QTest::newRow(qPrintable(key + ' ' + written)) << key << written << result;
        };
        row("background", "m\\art\\a.png", "m/art/a.png");
        row("background", " ./m//art/a.png ", "m/art/a.png");
        row("background", "M\\Art\\A.PNG", "m/art/a.png case");
        row("background", "mystery\\m\\art\\a.png", "m/art/a.png base");
        row("background", "m\\art\\b.png", "");
        row("background", "..\\a.png", "outside");
        row("background", "C:\\art\\a.png", "outside");
        row("background", "\\\\server\\a.png", "outside");
        row("one_frc", "mystery\\m\\e.ito", "m/e.ito");
        row("one_frc", "m\\e.ito", "m/e.ito base");
        row("one_frc", "mystery\\..\\m\\e.ito", "outside");
        row("image", "mystery/m/art/a.png", "m/art/a.png");
        row("image", "art\\a.png", "m/art/a.png base");
        row("image", "mystery\\..\\..\\a.png", "outside");
    }

    void resolvesPaths()
    {
        QFETCH(QString, key);
        QFETCH(QString, written);
        Snapshot mod = modOf({{"m.ito", "[mystery]\n"}, {"m/e.ito", "[event]\n"}, {"m/art/a.png", ""}});
        const Address field = key == "image" ? Address{"m/e.ito", "event", key} : Address{"m.ito", "progress", key};
        mod.setValue(field, written);
        const Resolution found = resolvePath(mod, field);
        const auto mark = [](bool set, const QString &word) { return set ? word : QString(); };
        QTEST(found.file + mark(found.wrongCase, " case") + mark(found.wrongBase, " base")
                  + mark(found.outside, "outside"),
              "result");
    }

    void ownsItsFolderAndWhatItRefersTo()
    {
        const Folder folder;
        folder.write("M/Loop.ito",
                     "[event]\nwinprizea=trigger_event\nwinnumbera=mystery\\m\\loop.ito\nnew_key=mystery/extra.dat");
        for (const char *path : {"extra.dat", "m2/other.png", "common/Icon.png", "M/draft.txt"})
            folder.write(QLatin1String(path), "x");
        const auto mod = loadSnapshot(
            folder.write("m.ito", "[mystery]\nart=common\\icon.png\n[progress]\none_frc=mystery\\m\\loop.ito"));
        QVERIFY(mod);
        QCOMPARE(pathKey(itemOf(*mod).usedFiles().join(' ')), "m.ito common/icon.png m/loop.ito extra.dat");
        QCOMPARE(pathKey(itemOf(*mod).ownedFiles().mid(4).join(' ')), "m/draft.txt");
    }

    void anEventOpensByItself()
    {
        const Folder folder;
        folder.writeTemplate();
        const auto event = loadSnapshot(folder.path("silk/spinner.ito"));
        QVERIFY(event);
        QCOMPARE(event->root(), folder.path());
        QVERIFY(itemOf(*event).usedFiles().contains("silk/moth.ito"));
        QCOMPARE(spellPath(*event, {itemOf(*event).file(), "event", "load_sound"}, "silk/a.wav"),
                 "mystery\\silk\\a.wav");
    }

    void namesAreSafe_data()
    {
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("name");
        QTest::newRow("words") << "The Last Train!" << "the_last_train";
        QTest::newRow("accents") << QString::fromUtf16(u"Zoë’s Café") << "zoes_cafe";
        QTest::newRow("line break") << "Night Bus" << "the_night_bus";
        QTest::newRow("device") << "CON" << "the_con";
        QTest::newRow("climbing") << "../../x" << "x";
        QTest::newRow("other script") << QString::fromUtf16(u"糸巻き") << "fallback";
    }

    void namesAreSafe()
    {
        QFETCH(QString, title);
        QTEST(safeName(title, "fallback"), "name");
    }

    void pathsAreMadeFitForWindows_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("fit");
        QTest::newRow("plain") << "silk/art/a b.c.png" << "silk/art/a b.c.png";
        QTest::newRow("signs") << "a<b>/c:d\"e|f?g*h\\i\tj" << "a_b_/c_d_e_f_g_h_i_j";
        QTest::newRow("ends") << "a. /b../c " << "a._/b._/c_";
        QTest::newRow("devices") << "CON/prn.txt/Aux .a.b/nul" << "_CON/_prn.txt/_Aux .a.b/_nul";
        QTest::newRow("ports") << "com1/LPT9.png" << "_com1/_LPT9.png";
        QTest::newRow("near misses") << "com/com10/con1/icon/.con/a.con" << "com/com10/con1/icon/.con/a.con";
        QTest::newRow("mended once") << "con." << "con_";
    }

    void pathsAreMadeFitForWindows()
    {
        QFETCH(QString, path);
        QTEST(asWindowsPath(path), "fit");
        QVERIFY(isWindowsPath(asWindowsPath(path)));
    }

    void everyTemplateIsCleanUnderAnyTitle()
    {
        for (const Template &choice : templates()) {
            const Folder folder;
            const Result<QString> path = createMystery(folder.path("new folder"), "Rain & \"Ruin\"", choice.name);
            QVERIFY2(path, qPrintable(path.message()));
            const Item mod = *loadItem(*path);
            QCOMPARE(nameOf(*path), mod.isPack() ? QString("the_rain_ruin") : QString("the_rain_ruin.ito"));
            QCOMPARE(itemTitle(mod), mod.isPack() ? QString("Rain & \"Ruin\"") : QString("Rain & 'Ruin'"));
            QCOMPARE(findText(mod, {"Itomaki"}).size(), 0);
            QVERIFY2(std::ranges::all_of(checkItem(mod), &Problem::isToDo), qPrintable(choice.name));
            QVERIFY(createMystery(folder.path("new folder"), "rain ruin", choice.name)
                        .message()
                        .contains("already exists"));
        }
    }

    void rowsMoveTheirValuesAndLeaveTheComments()
    {
        Snapshot mod = modOf({{"m.ito", "[intro]\ntext_one=\"1\"\n; note\ntext_two=\"2\"\ntext_fou=\"4\"\n"}});
        const Sequence pages = Sequence({"m.ito", "intro"});
        pages.move(mod, 0, 1);
        pages.closeGaps(mod);
        QCOMPARE(bytesOf(mod, "m.ito"), "[intro]\ntext_one=\"2\"\n; note\ntext_two=\"1\"\ntext_thr=\"4\"\n");
        pages.remove(mod, 0);
        QCOMPARE(bytesOf(mod, "m.ito"), "[intro]\ntext_one=\"1\"\n; note\ntext_two=\"4\"\n");
    }

    void enteringKeepsDependentValuesInStep()
    {
        CardRenames renames;
        const Snapshot saved = templateMod();
        Snapshot mod = saved;
        const Address event{"silk/spinner.ito", "event"};
        enterValue(mod, saved, event.withKey("winprizeb"), "doom", renames);
        QCOMPARE(mod.value(event.withKey("winnumberb")), "20");
        enterValue(mod, saved, event.withKey("winprizeb"), "card_add", renames);
        QCOMPARE(mod.value(event.withKey("winnumberb")), "CARD_BBB");
        enterValue(mod, saved, {"silk.ito", "card_b", "name"}, "IRON TALLY", renames);
        QCOMPARE(mod.value(event.withKey("b_required")), "IRON TALLY");
    }

    void typingAndDeletingLeavesNoTrace()
    {
        CardRenames renames;
        const Snapshot saved = templateMod("short");
        Snapshot mod = saved;
        const Address title{"short.ito", "ending_b", "end_title"};
        enterValue(mod, saved, title, "X", renames);
        QVERIFY(mod.has({"short.ito", "big_ending", "end_txta"}));
        enterValue(mod, saved, title, {}, renames);
        QCOMPARE(bytesOf(mod, "short.ito"), bytesOf(saved, "short.ito"));
    }

    void bossAndChoiceMakeCorrectChainsInEitherOrder()
    {
        for (const bool bossFirst : {true, false}) {
            Snapshot mod = templateMod("short");
            QVERIFY(!bossFirst || addBossFight(mod, itemOf(mod).file(), "Rat King"));
            QVERIFY(addEndingChoice(mod, itemOf(mod).file(), "Which Way"));
            QVERIFY(bossFirst || addBossFight(mod, itemOf(mod).file(), "Rat King"));
            QCOMPARE(faultsOf(mod), QString());
            QCOMPARE(analyseReach(itemOf(mod)).endings, QList<int>({0, 1}));
            QCOMPARE(mod.value({"short/the_rat_king.ito", "enemy", "can_run"}), "0");
            QVERIFY(itemOf(mod).usedFiles().contains("short/the_rat_king.ito"));
            QVERIFY(addBossFight(mod, itemOf(mod).file(), "Another").message().contains("already ends"));
        }
    }

    void aChoiceGoesToTheWantedStepUnlessThatIsTaken()
    {
        Snapshot mod = templateMod("short");
        const auto stepOf = [&mod](const Result<QString> &event) {
            return referencesOf(mod).to(*event).first().address.key;
        };
        QCOMPARE(stepOf(addEndingChoice(mod, "short.ito", "First", 2, 0)), "one_frc");
        QCOMPARE(stepOf(addEndingChoice(mod, "short.ito", "Second", 2, 0)), "two_frc");
    }

    void aBossGetsAStepOfItsOwnIfTheLastIsTaken()
    {
        Snapshot mod = templateMod("short");
        const QString event = createLinked(mod, Mystery(mod, itemOf(mod).file()).step(2).eventAddress, "Door");
        QVERIFY(addBossFight(mod, itemOf(mod).file(), "Boss"));
        QCOMPARE(faultsOf(mod), QString());
        QCOMPARE(Mystery(mod, itemOf(mod).file()).steps().size(), 4);
        QCOMPARE(linkedFile(mod, Mystery(mod, itemOf(mod).file()).step(2).eventAddress)->path(), event);
        QVERIFY(Mystery(mod, itemOf(mod).file()).step(3).isFinal());
    }

    void importBringsTheWholeChainUnderSafeNames()
    {
        const Folder folder;
        folder.write("My Art/Red Door.png", pngOf({195, 164}));
        folder.write("rat.ito", "[enemy]\nname=RAT\ntype=monster");
        const QString source = folder.write(
            "Night.ito", "[event]\nimage=my art/red door.png\nwinprizea=trigger_enemy\nwinnumbera=rat.ito");
        Snapshot mod = templateMod("short");
        const Address link = Mystery(mod, itemOf(mod).file()).step(0).eventAddress;
        QVERIFY(importLinked(mod, link, folder.path("rat.ito")).message().contains("not an event"));
        QVERIFY(importLinked(mod, link, source));
        QCOMPARE(mod.value(link), "mystery\\short\\the_night.ito");
        QCOMPARE(referencesOf(mod).filesFrom("short/the_night.ito"),
                 QStringList({"short/the_night.ito", "short/art/the_red_door.png", "short/the_rat.ito"}));
    }

    void movingRewritesEveryReference()
    {
        Snapshot mod = templateMod();
        QVERIFY(moveFile(mod, "SILK/spinner.ito", "silk/late/girl.ito", {}));
        QVERIFY(moveFile(mod, "silk/art/intro.png", "silk/first.png", {}));
        QCOMPARE(mod.value({"silk/mill.ito", "event", "winnumbera"}), "mystery\\silk\\late\\girl.ito");
        QCOMPARE(mod.value({"silk.ito", "intro", "art"}), "silk\\first.png");
        QCOMPARE(faultsOf(mod), QString());
        for (const char *target : {"silk/Mill.ito", "../out.ito", "silk/a?.ito", "silk/nul.ito", "silk.ito/x.ito"})
            QVERIFY2(!moveFile(mod, "silk/xray.ito", QLatin1String(target), {}), target);
    }

    void deletingEmptiesWhatPointedThere()
    {
        Snapshot mod = templateMod("boss");
        deleteFile(mod, "boss/enemy.ito");
        QVERIFY(!mod.has({"boss/encounter.ito", "event", "winprizea"}));
        QCOMPARE(faultsOf(mod), QString());
    }

    void replacesWordsButNoPaths()
    {
        Snapshot mod = modOf({{"cat.ito", "[mystery]\nname=\"Cat, cat, cats\"\nart=\"cat\\cat.png\""},
                              {"cat/e.ito", "[event]\nflavor=\"a#cat\""}});
        const Query query{"cat", false, true};
        QCOMPARE(*replaceText(mod, findText(itemOf(mod), query), query, "\\1\""), 3);
        QCOMPARE(bytesOf(mod, "cat.ito"), "[mystery]\nname=\"\\1', \\1', cats\"\nart=\"cat\\cat.png\"");
        QCOMPARE(mod.value({"cat/e.ito", "event", "flavor"}), "a#\\1'");
    }

    void oneHistoryCoversTypingAndFiles()
    {
        Project project;
        project.open(itemOf(templateMod()));
        const Address title{"silk.ito", "mystery", "name"};
        project.setValue(title, "A", Project::Merge::Typing);
        project.setValue(title, "AB", Project::Merge::Typing);
        project.edit("Delete", {"silk/xray.ito"}, [](Snapshot &mod) { deleteFile(mod, "silk/xray.ito"); });
        QCOMPARE(project.history().count(), 2);
        QSignalSpy revisited(&project, &Project::revisited);
        undoAll(project);
        QCOMPARE(revisited.last().first().value<Address>(), title);
        QVERIFY(!project.isModified());
    }

    void aTypedPathFindsAFileOnDiskOnce()
    {
        const Folder folder;
        folder.write("common/Door.ito", "[event]\nname=DOOR");
        Project project;
        project.open(itemOf(*loadSnapshot(folder.writeTemplate("short"))));
        const qsizetype files = project.snapshot().files().size();
        project.setValue({"short.ito", "progress", "one_frc"}, "mystery\\common\\door.ito");
        project.setValue({"short.ito", "progress", "two_frc"}, "Mystery/COMMON/Door.ito");
        QCOMPARE(project.snapshot().files().size(), files + 1);
        undoAll(project);
        QVERIFY(!project.isModified());
    }
};

ITOMAKI_TEST(TestProject)
#include "tst_project.moc"
