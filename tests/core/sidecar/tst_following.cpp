#include "core/checks/check.h"
#include "core/disk/loading.h"
#include "core/edits/clip.h"
#include "core/edits/formedits.h"
#include "core/edits/moving.h"
#include "core/edits/sequence.h"
#include "core/packs/members.h"
#include "core/safety/outsidechanges.h"
#include "core/screens/flow.h"
#include "core/shipping/kit.h"
#include "core/sidecar/notes.h"
#include "core/sidecar/originals.h"
#include "core/text/csv.h"
#include "core/text/exchange.h"
#include "core/text/languages.h"
#include "core/text/merging.h"
#include "core/text/script.h"
#include "core/text/translateditem.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QStandardPaths>
#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

class TestFollowing : public QObject
{
    Q_OBJECT

    using State = Translation::State;

    Snapshot m_mod;

    static Address door(const QString &key, const QString &file = "m/door.ito") { return {file, "event", key}; }
    static Address step(const QString &number) { return {"m.ito", "progress", number + "_txt"}; }

    static Translation spanishOf(const Snapshot &mod)
    {
        return *Translation::read(mod.isPack() ? wholeOf(mod) : itemOf(mod), "es");
    }
    QString spanish(const Address &field) const { return spanishOf(m_mod).text(field); }
    State stateOf(const Address &field) const { return spanishOf(m_mod).state(field, m_mod.value(field)); }
    QString shipped(const Address &field) const
    {
        return translateItem(itemOf(m_mod), spanishOf(m_mod), {}).item.snapshot().value(field);
    }
    QStringList leftOver() const
    {
        QStringList targets;
        for (const TextRow &row : spanishOf(m_mod).retired())
            targets.append(row.target);
        return targets;
    }

    /// Makes the edit as another program would, which knows nothing of the sidecar.
    void behindOurBack(const std::function<void()> &edit)
    {
        const QList<File> sidecar = m_mod.filesBelow("m/.itomaki");
        edit();
        for (const File &file : sidecar)
            m_mod.put(file);
    }
    void editAsTheRowSays(const std::function<void()> &edit)
    {
        if (QByteArray(QTest::currentDataTag()) == "outside")
            behindOurBack(edit);
        else
            edit();
    }
    static void addBothWays()
    {
        QTest::addColumn<bool>("unused");
        QTest::newRow("ours") << true;
        QTest::newRow("outside") << true;
    }

private slots:
    void init()
    {
        m_mod =
            modOf({{"m.ito",
                    "[mystery]\nname=\"TALE\"\n[progress]\n"
                    "one_loc=\"school\"\none_txt=\"The school is empty tonight.\"\none_frc=\"mystery\\m\\door.ito\"\n"
                    "two_loc=\"forest\"\ntwo_txt=\"Something waits in the woods.\"\n"
                    "thr_loc=\"village\"\nthr_txt=\"Nobody answers in the village.\"\n"},
                   {"m/door.ito",
                    "[event]\nname=\"DOOR\"\nimage=\"mystery\\m\\door.png\"\n"
                    "flavor=\"A door stands ajar. Light falls through it. Somebody hums.\"\noptions=\"3\"\n"
                    "optiona=\"leave it\"\ntesta=\"story\"\nsuccessa=\"You leave the door alone.\"\n"
                    "optionb=\"leave it\"\ntestb=\"story\"\nsuccessb=\"You put the key back.\"\n"
                    "optionc=\"knock twice\"\ntestc=\"story\"\nsuccessc=\"The humming stops.\"\n"},
                   {"m/door.png", pngOf({4, 4})}});
        QList<Revision> revisions;
        for (const Address &field : scriptOf(itemOf(m_mod)))
            revisions.append({field, {}, "es " + field.key});
        QVERIFY(spanishOf(m_mod).revise(m_mod, "m.ito", revisions));
    }

    void equalButtonsKeepTheirOwn_data() { addBothWays(); }
    void equalButtonsKeepTheirOwn()
    {
        editAsTheRowSays([this] { Sequence::options("m/door.ito").move(m_mod, 0, 1); });
        editAsTheRowSays([this] { std::ignore = moveFile(m_mod, "m/door.ito", "m/gate.ito", m_mod); });
        QCOMPARE(shipped(door("optiona", "m/gate.ito")), "es optionb");
        QCOMPARE(shipped(door("optionb", "m/gate.ito")), "es optiona");
    }

    void aCutOptionLeavesNothingOnTheNext_data() { addBothWays(); }
    void aCutOptionLeavesNothingOnTheNext()
    {
        editAsTheRowSays([this] { removeOption(m_mod, "m/door.ito", 0); });
        m_mod.setValue(door("optionb"), "ring");
        QCOMPARE(shipped(door("optiona")), "es optionb");
        QCOMPARE(shipped(door("optionb")), "es optionc");
        QCOMPARE(stateOf(door("optionb")), State::Outdated);
        QCOMPARE(leftOver(), (QStringList{"es optiona", "es successa"}));
    }

    void aNewStepShipsNoOldTranslation_data() { addBothWays(); }
    void aNewStepShipsNoOldTranslation()
    {
        editAsTheRowSays([this] { Sequence::steps("m.ito").remove(m_mod, 2); });
        editAsTheRowSays([this] { insertStep(m_mod, "m.ito", 2); });
        m_mod.setValue(step("thr"), "Go to the hospital.");
        QCOMPARE(shipped(step("thr")), "Go to the hospital.");
        QVERIFY(stateOf(step("thr")) == State::Unsure || leftOver() == QStringList("es thr_txt"));
    }

    void aCopyThatIsNotTranslatedTakesNothing()
    {
        m_mod.put(m_mod.file("m/door.ito")->movedTo("m/copy.ito"));
        m_mod.setValue(door("flavor"), "Now it is shut.");
        QCOMPARE(stateOf(door("flavor")), State::Outdated);
        QCOMPARE(stateOf(door("optiona")), State::Done);
        QCOMPARE(spanish(door("flavor", "m/copy.ito")), "");
    }

    void aSplitTakesTheOptionsAlongAndHoldsTheTextBack()
    {
        const QString second = *splitEvent(m_mod, "m/door.ito");
        QCOMPARE(stateOf(door("optiona")), State::Missing);
        QCOMPARE(stateOf(door("flavor")), State::Unsure);
        QCOMPARE(shipped(door("optiona", second)), "es optiona");
        QCOMPARE(shipped(door("name", second)), "es name");
        QCOMPARE(shipped(door("name")), "es name");
        QCOMPARE(leftOver(), QStringList());
    }

    void aCorrectionOutlastsMovesInAPack()
    {
        const Folder folder;
        m_mod = growIntoPack(itemOf(m_mod), folder.path("pack"), "PACK")->snapshot();
        const QString moved = *moveEvent(m_mod, "mystery/m/door.ito", {});
        QVERIFY(spanishOf(m_mod).revise(m_mod, packFile, {{door("flavor", moved), {}, "corregido"}}));
        QCOMPARE(spanish(door("flavor", *moveFile(m_mod, moved, "custom/gate.ito", m_mod))), "corregido");
    }

    void aPastedEventBringsAllThatHangsOnIt()
    {
        const QString po = "m/.itomaki/es.po";
        m_mod.put(File::fromBytes(po,
                                  m_mod.file(po)->bytes()->replace("msgctxt \"door.ito:event/name\"",
                                                                   "# a pun\nmsgctxt \"door.ito:event/name\"")));
        QVERIFY(setNote(m_mod, "m.ito", {"m/door.ito"}, "creaks"));
        QVERIFY(keepOriginal(m_mod, "m.ito", "m/door.png", {"photo.png", pngOf({9, 9})}));
        const Result<Clip> clip = Clip::fromBytes(*Clip(itemOf(m_mod), {"m/door.ito"}).bytes());

        m_mod = modOf({{"n.ito", "[mystery]\nname=\"OTHER\"\n"}});
        const QString copy = clip->paste(m_mod, "n.ito", {"n.ito"})->file;
        QCOMPARE(shipped(door("optionb", copy)), "es optionb");
        QCOMPARE(spanishOf(m_mod).comments(door("name", copy)), QStringList("a pun"));
        QCOMPARE(leftOver(), QStringList());
        QCOMPARE(noteText(itemOf(m_mod), {copy}), "creaks");
        const QString picture = linkedFile(m_mod, door("image", copy))->path();
        QCOMPARE(originalOf(itemOf(m_mod), picture)->value_or(Original()).name, "photo.png");
    }

    void theKitKeepsItsChoices()
    {
        KitSettings settings = *kitSettingsOf(itemOf(m_mod));
        settings.cover.zoom = 3;
        settings.screens = {"event-door-c-success", "step-2", "step-3"};
        QVERIFY(keepKitSettings(m_mod, "m.ito", settings));
        Sequence::options("m/door.ito").move(m_mod, 2, 0);
        Sequence::steps("m.ito").remove(m_mod, 1);
        QVERIFY(moveFile(m_mod, "m/door.ito", "m/gate.ito", m_mod)
                && moveFile(m_mod, "m/door.png", "m/gate.png", m_mod));
        settings = *kitSettingsOf(itemOf(m_mod));
        QCOMPARE(settings.screens, (QStringList{"step-2", "event-gate-a-success"}));
        QCOMPARE(settings.cover.zoom, 3);
    }

    void gettextAcceptsWhatIsRetired()
    {
        const QString msgfmt = QStandardPaths::findExecutable("msgfmt");
        if (msgfmt.isEmpty())
            QSKIP("gettext is not installed.");
        removeOption(m_mod, "m/door.ito", 0);
        removeOption(m_mod, "m/door.ito", 0);
        const Folder folder;
        const QString po = folder.write("es.po", *m_mod.file("m/.itomaki/es.po")->bytes());
        QCOMPARE(QProcess::execute(msgfmt, {"--check", "-o", folder.path("es.mo"), po}), 0);
    }

    void notesFollowAnotherProgramsEditInOneUndoStep()
    {
        QVERIFY(setNote(m_mod, "m.ito", step("one"), "first") && setNote(m_mod, "m.ito", step("two"), "second"));
        Project project;
        project.open(itemOf(m_mod));
        behindOurBack([this] { Sequence::steps("m.ito").remove(m_mod, 0); });
        takeIn(project, {.changes = changesBetween(project.snapshot(), m_mod)});
        QCOMPARE(noteText(project.item(), step("one")), "second");
        QCOMPARE(noteText(project.item(), {"m.ito"}), "first");
        project.undo(replaceNewer);
        QCOMPARE(noteText(project.item(), step("one")), "first");
    }

    void aRenameAndACutInOneOutsideEdit()
    {
        Sequence::options("m/door.ito").move(m_mod, 0, 2);
        const Folder folder;
        m_mod.setRoot(folder.writeMod(m_mod, "mod"));
        Project project;
        project.open(itemOf(m_mod));
        behindOurBack([this] {
            removeOption(m_mod, "m/door.ito", 0);
            std::ignore = moveFile(m_mod, "m/door.ito", "m/gate.ito", m_mod);
        });
        takeIn(project, {.changes = changesBetween(project.snapshot(), m_mod)});
        m_mod = project.snapshot();
        QCOMPARE(shipped(door("optiona", "m/gate.ito")), "es optionc");
        QCOMPARE(leftOver(), (QStringList{"es optionb", "es successb"}));
    }

    void aCheckoutIsUndoneWithItsNotes()
    {
        QVERIFY(setNote(m_mod, "m.ito", step("one"), "first"));
        Project project;
        project.open(itemOf(m_mod));
        project.edit("Move", {}, [](Snapshot &mod) { Sequence::steps("m.ito").move(mod, 0, 1); });
        project.markSaved(project.snapshot());
        takeIn(project, {.changes = changesBetween(project.snapshot(), m_mod)});
        QCOMPARE(noteText(project.item(), step("one")), "first");
        QVERIFY(!project.isModified());
        project.undo(replaceNewer);
        QCOMPARE(noteText(project.item(), step("two")), "first");
    }

    void anEmptiedTranslationStaysInTheEditor()
    {
        Project project;
        project.open(itemOf(m_mod));
        m_mod.put(File::fromBytes("m/.itomaki/es.po", {}));
        QCOMPARE(takeIn(project, {.changes = changesBetween(project.snapshot(), m_mod)}).spoilt.size(), 1);
        QCOMPARE(spanishOf(project.snapshot()).text(door("name")), "es name");
        QVERIFY(project.isModified());
    }

    void troubleInTheSidecarIsAProblem_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<bool>("isTrouble");
        QTest::newRow("notes.json") << QByteArray("{\"a\": ") << true;
        QTest::newRow("es.po") << QByteArray("<<<<<<< HEAD") << true;
        QTest::newRow("es (conflicted copy).po") << QByteArray("#") << true;
        QTest::newRow("es.mo") << QByteArray("compiled by Poedit") << false;
    }
    void troubleInTheSidecarIsAProblem()
    {
        const QString name = QLatin1String(QTest::currentDataTag());
        QFETCH(const QByteArray, bytes);
        m_mod.put(File::fromBytes("m/.itomaki/" + name, bytes));
        QTEST(std::ranges::any_of(
                  checkItem(itemOf(m_mod)),
                  [&](const Problem &problem) { return problem.code == "sidecar" && problem.message.contains(name); }),
              "isTrouble");
    }

    void anOldHandoutFindsItsTextsAndLeavesDrafts()
    {
        TextTable handout = extractText(itemOf(m_mod));
        for (TextRow &row : handout.rows) {
            row.target = "fr " + row.id;
            row.needsWork = row.id.endsWith("successc");
        }
        insertStep(m_mod, "m.ito", 0);
        QVERIFY(moveFile(m_mod, "m/door.ito", "m/gate.ito", m_mod));
        m_mod.setValue(door("flavor", "m/gate.ito"), "A gate stands ajar.");

        Translation french = *Translation::read(itemOf(m_mod), "fr");
        const MergePlan plan = planMerge(itemOf(m_mod), handout, &french);
        QCOMPARE(plan.skipped.size(), 0);
        QVERIFY(french.revise(m_mod, "m.ito", plan.revisions));
        QCOMPARE(french.text(step("two")), "fr progress/one_txt");
        QCOMPARE(french.text(door("optionb", "m/gate.ito")), "fr door.ito:event/optionb");
        QCOMPARE(french.text(door("flavor", "m/gate.ito")), "fr door.ito:event/flavor");
        QCOMPARE(french.revisions(m_mod).size(), handout.rows.size() - 2);

        // A spreadsheet has no mark that its translator could have taken off.
        const TextTable sheet = *readCsv(writeCsv(extractText(itemOf(m_mod), &french)));
        QCOMPARE(planMerge(itemOf(m_mod), sheet, &french).revisions.size(), 0);
    }

    void otherToolsFilesMerge_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("merged");
        const auto row = [](const char *name, const QByteArray &bytes, const QString &merged) {
            QTest::newRow(name) << bytes << merged;
        };
        row("Weblate", "location,source,target,id,fuzzy,context\n,DOOR,ENTRÉE,,False,door.ito:event/name\n", "ENTRÉE");
        row("no context", "msgid \"DOOR\"\nmsgstr \"ENTRÉE\"\n", "ENTRÉE");
        row("escapes", "msgctxt \"door.ito:event/name\"\nmsgid \"DOOR\"\nmsgstr \"ENTR\\303\\x89E\"\n", "ENTRÉE");
        row("escapes in a code page", "msgctxt \"door.ito:event/name\"\nmsgid \"DOOR\"\nmsgstr \"ENTR\\311E\"\n", "");
        for (const char *error : {"#NÁZEV?", "#ИМЯ?", "#¿NOMBRE?", "#AD?", "#NV", "#DĚLENÍ_NULOU!", "Fehler:510"})
            row(error, "id,source,target\ndoor.ito:event/name,DOOR," + QByteArray(error), "");
    }
    void otherToolsFilesMerge()
    {
        QFETCH(const QByteArray, bytes);
        const MergePlan plan = planMerge(itemOf(m_mod), *parseTextTable(bytes, "back"));
        QTEST(plan.revisions.value(0).after, "merged");
        QCOMPARE(plan.revisions.size() + plan.skipped.size(), 1);
    }

    void theTwoScriptsOfChineseStayApart()
    {
        for (const QString &name : QStringList{"zh_Hans", "zh-CN", "zh-Hans-CN", "zh_SG"})
            QCOMPARE(translationFor(name, {}), "zh_CN");
        for (const QString &name : QStringList{"zh_Hant", "zh-TW", "zh_HK"})
            QCOMPARE(translationFor(name, {}), "zh_TW");
        QCOMPARE(languageInName(itemOf(m_mod), "m-zh-TW.csv"), "zh_TW");
        QCOMPARE(languageInName(itemOf(m_mod), "m-pt-BR.csv"), "pt_BR");
    }

    void diffTellsPartByPart()
    {
        const Folder folder;
        const QString old = folder.writeMod(m_mod, "old") + "/m.ito";
        QCOMPARE(cli({"diff", old, old}).out, "");
        Sequence::steps("m.ito").remove(m_mod, 1);
        m_mod.setValue(door("testa"), "luck");
        m_mod.setValue(door("failurea"), "It slams.");
        m_mod.put(File::fromBytes("m/door.png", pngOf({5, 5})));
        const CliRun run = cli({"diff", old, folder.writeMod(m_mod, "new") + "/m.ito", "--json"});
        QCOMPARE(run.exitCode, 0);
        QStringList changes;
        for (const QJsonValue change : QJsonDocument::fromJson(run.out.toUtf8())["changes"].toArray())
            changes.append((change["what"].toString() + ' ' + change["id"].toString() + ' ' + change["from"].toString())
                               .trimmed());
        changes.sort();
        QCOMPARE(changes,
                 (QStringList{"added door.ito:event/failurea", "changed door.ito:event/testa", "changed door.png",
                              "moved progress/two_loc progress/thr_loc", "moved progress/two_txt progress/thr_txt",
                              "removed progress/two_loc", "removed progress/two_txt"}));
    }

    void theCommandLineShipsATranslation()
    {
        const Folder folder;
        const QString file = folder.writeMod(m_mod, "mod") + "/m.ito";
        QCOMPARE(cli({"export", file, "--to", folder.path("out"), "--force", "--language", "fr"}).exitCode, 2);
        QCOMPARE(cli({"export", file, "--to", folder.path("out"), "--force", "--language", "es"}).exitCode, 0);
        QVERIFY(folder.read("out/mystery/m/door.ito").contains("es flavor"));
        QCOMPARE(cli({"render", file, "--out", folder.path("en"), "--screen", "step-1"}).exitCode, 0);
        QCOMPARE(cli({"render", file, "--out", folder.path("es"), "--screen", "step-1", "--language", "es"}).exitCode,
                 0);
        QVERIFY(folder.read("en/step-1.png") != folder.read("es/step-1.png"));
        QCOMPARE(cli({"kit", file, "--out", folder.path("kit"), "--language", "es"}).exitCode, 0);
        QVERIFY(folder.contents("kit").values().join().contains("es name"));

        folder.write("game/mystery/other.txt", {});
        QCOMPARE(cli({"install", file, "--game", folder.path("game"), "--force", "--language", "es"}).exitCode, 0);
        QVERIFY(folder.read("game/mystery/m/door.ito").contains("es flavor"));
        folder.write("second/mystery/other.txt", {});
        const QString inGame = folder.writeMod(m_mod, "second/mystery") + "/m.ito";
        QCOMPARE(cli({"install", inGame, "--game", folder.path("second"), "--force", "--language", "es"}).exitCode, 2);
        QCOMPARE(cli({"export", inGame, "--to", folder.path("second"), "--force", "--language", "es"}).exitCode, 2);
        QVERIFY(folder.read("second/mystery/m/door.ito").contains("ajar"));
    }
};

ITOMAKI_TEST(TestFollowing)

#include "tst_following.moc"
