#include "core/checks/check.h"
#include "core/edits/formedits.h"
#include "core/edits/newparts.h"
#include "core/edits/recipes.h"
#include "core/history/project.h"
#include "core/mod/mystery.h"
#include "core/sidecar/notes.h"
#include "core/story/falls.h"
#include "core/story/plot.h"
#include "core/story/reach.h"
#include "core/story/stategraph.h"
#include "tests/core/story/stories.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

namespace {

QList<PlotFault> plotFaultsOf(const Snapshot &mod)
{
    const Story story = compileStory(itemOf(mod));
    return findPlotFaults(story, exploreStory(story));
}

QString settingEnding(const QString &outcome, int ending)
{
    return QString(" extra_%1prize%2=ending_trigger extra_%1number%2=%3")
        .arg(outcome.chopped(1), outcome.right(1), QString::number(ending));
}

const QString keyCard = "[card_a] name=KEY";
const QString keyEvent = "key [event] options=1 testa=luck winprizea=card_add winnumbera=CARD_AAA";
const QString lockEvent = "lock [event] options=2 a_required=KEY";

} // namespace

class TestPlot : public QObject
{
    Q_OBJECT

private slots:
    void faultsAreFoundAndSoundPlotsAreQuiet_data()
    {
        QTest::addColumn<QStringList>("files");
        QTest::addColumn<QString>("faults");
        const QString one = mysteryForcing("a");
        const QString two = mysteryForcing("a b");
        const QString tested = "a [event] options=1 testa=luck";
        QTest::newRow("a failure gets what a success earns")
            << QStringList{one, tested + settingEnding("wina", 0)} << "0 m/a.ito extra_failprizea";
        QTest::newRow("both outcomes set one")
            << QStringList{one, tested + settingEnding("wina", 0) + settingEnding("faila", 1)} << "";
        QTest::newRow("A is only the default") << QStringList{one, tested + settingEnding("wina", 1)} << "";
        QTest::newRow("a bad ending is set first, and earned off")
            << QStringList{two, "a [event] options=1" + settingEnding("wina", 1),
                           "b [event] options=1 testa=luck" + settingEnding("wina", 0)}
            << "";
        QTest::newRow("every route sets another later")
            << QStringList{two, tested + settingEnding("wina", 2),
                           "b [event] options=2" + settingEnding("wina", 0) + settingEnding("winb", 1)}
            << "1 m/a.ito extra_winprizea";
        QTest::newRow("one route keeps it")
            << QStringList{two, tested + settingEnding("wina", 2), "b [event] options=2" + settingEnding("wina", 1)}
            << "";
        QTest::newRow("key, then lock") << QStringList{mysteryForcing("key lock", keyCard), keyEvent, lockEvent} << "";
        QTest::newRow("lock, then key") << QStringList{mysteryForcing("lock key", keyCard), keyEvent, lockEvent}
                                        << "2 m/lock.ito a_required";
        QTest::newRow("the lock comes again")
            << QStringList{mysteryForcing("lock key lock", keyCard), keyEvent, lockEvent} << "";
        QTest::newRow("held from the start")
            << QStringList{mysteryForcing("lock key", keyCard + " trigger=start"), keyEvent, lockEvent} << "";
    }

    void faultsAreFoundAndSoundPlotsAreQuiet()
    {
        QFETCH(const QStringList, files);
        QFETCH(const QString, faults);
        QStringList found;
        for (const PlotFault &fault : plotFaultsOf(storyOf(files))) {
            found.append(QString::number(int(fault.kind)) + ' ' + fault.address.file + ' ' + fault.address.key);
            QVERIFY(fault.kind == PlotFault::Kind::LockBeforeKey || !fault.route.lines.isEmpty());
        }
        QCOMPARE(found.join('\n'), faults);
    }

    void theTemplatesAreQuiet()
    {
        for (const QString &name : QStringList{"example", "short", "boss"})
            QVERIFY2(plotFaultsOf(templateMod(name)).isEmpty(), qPrintable(name));
    }

    void swappedEndingsKeepTheirOutcomesSummariesAndNotes()
    {
        Snapshot mod = storyOf(
            {mysteryForcing("a", "[big_ending] end_txta=SumA end_txtb=SumB end_txtc=SumC"),
             "a [event] options=3" + settingEnding("wina", 0) + settingEnding("winb", 1) + settingEnding("winc", 2)});
        QVERIFY(setNote(mod, "m.ito", noteOn(mod, {"m.ito", "ending_c"}), "The true one"));
        Project project;
        project.open(itemOf(mod));
        project.edit("Swap", {}, [](Snapshot &edited) { swapEndings(edited, "m.ito", 0, 2); });
        const Snapshot &after = project.snapshot();
        QCOMPARE(after.value({"m.ito", "ending_a", "end_txta"}), "C");
        QCOMPARE(after.value(Mystery(after, "m.ito").summary(0)), "SumC");
        QCOMPARE(after.value({"m/a.ito", "event", "extra_winnumbera"}), "2");
        QCOMPARE(after.value({"m/a.ito", "event", "extra_winnumberc"}), "0");
        QCOMPARE(notesAsToDos(project.item()).value(0).address.section, "ending_a");
    }

    void onlyNewTroubleIsHarm()
    {
        const auto story = [](const QString &order) {
            return itemOf(storyOf({mysteryForcing(order, keyCard), keyEvent, lockEvent}));
        };
        QVERIFY(harmToPlot(story("key lock"), story("lock key")).value(0).contains("always locked"));
        QVERIFY(harmToPlot(story("key lock"), story("- lock")).join(' ').contains("No route grants"));
        QCOMPARE(harmToPlot(story("key - lock"), story("- key lock")), QStringList());
        QCOMPARE(harmToPlot(story("lock key -"), story("- lock key")), QStringList());
    }

    void aRouteIsToldByWhatDecidesIt()
    {
        const Snapshot mod =
            storyOf({mysteryForcing("idle key - lock idle", keyCard), keyEvent + " name=FIND",
                     lockEvent + " name=DOOR" + settingEnding("wina", 1), "idle [event] name=IDLE options=2"});
        const Route route = findRoutes(compileStory(itemOf(mod))).endings.at(1).route;
        QCOMPARE(route.deciding.size(), 2);
        QVERIFY(route.deciding[0].contains("FIND") && route.deciding[1].contains("DOOR"));
    }

    void everyRecipeLeavesASoundPlot()
    {
        for (const Recipe &recipe : recipes()) {
            Snapshot mod = templateMod("short");
            const Snapshot before = mod;
            const Result<Address> first = recipe.add(mod, {"short.ito", recipe.proposal});
            QVERIFY2(first && mod.has(*first), qPrintable(recipe.name));
            QVERIFY2(!whatWasUsedUp(before, mod, "short.ito").isEmpty(), qPrintable(recipe.name));
            for (const Problem &problem : checkItem(itemOf(mod)))
                QVERIFY2(problem.severity == Severity::Note, qPrintable(recipe.name + ": " + problem.message));
        }
    }

    void aRecipeRefusesAThirdCard()
    {
        Snapshot mod = templateMod("short");
        const Recipe &clue = recipes().first();
        QVERIFY(clue.add(mod, {"short.ito", "ONE"}) && clue.add(mod, {"short.ito", "TWO"}));
        QVERIFY(plotFaultsOf(mod).isEmpty());
        QVERIFY(clue.add(mod, {"short.ito", "THREE"}).message().contains("both of its two"));
    }

    void fallsAgreeWithTheExactChance_data()
    {
        QTest::addColumn<QStringList>("files");
        QTest::addColumn<int>("doom");
        QTest::addColumn<QList<double>>("exact");
        const QString one = mysteryForcing("a");
        const double fails = 5.0 / 12;
        QTest::newRow("two failures") << QStringList{mysteryForcing("a a"),
                                                     "a [event] options=1 testa=luck failprizea=reason failnumbera=-9"}
                                      << 0 << QList{0.0, fails * fails, 0.0};
        QTest::newRow("one option of three") << QStringList{one, "a [event] options=3 winprizeb=stamina winnumberb=-17"}
                                             << 0 << QList{1.0 / 3, 0.0, 0.0};
        QTest::newRow("healing comes too late")
            << QStringList{mysteryForcing("a b"), "a [event] options=1 winprizea=stamina winnumbera=-17",
                           "b [event] options=1 winprizea=stamina winnumbera=30"}
            << 0 << QList{1.0, 0.0, 0.0};
        QTest::newRow("a retry")
            << QStringList{one,
                           "a [event] options=1 testa=luck failprizea=trigger_event failnumbera=@a "
                           "extra_failprizea=stamina extra_failnumbera=-6"}
            << 0 << QList{fails * fails * fails, 0.0, 0.0};
        QTest::newRow("each step costs doom") << QStringList{mysteryForcing("- - -")} << 97 << QList{0.0, 0.0, 1.0};
        QTest::newRow("but no more") << QStringList{mysteryForcing("- - -")} << 96 << QList{0.0, 0.0, 0.0};
        // Two attacks at 70% have to hit both in the first round, or the one blow kills.
        QTest::newRow("a fight")
            << QStringList{one, "a [event] options=1 winprizea=trigger_enemy winnumbera=@foe",
                           "foe [enemy] type=human health=8 power=10 damagevalue=17 damagetype=REA"}
            << 0 << QList{0.0, 1 - 0.7 * 0.7, 0.0};
    }

    void fallsAgreeWithTheExactChance()
    {
        QFETCH(const QStringList, files);
        QFETCH(const int, doom);
        QFETCH(const QList<double>, exact);
        const Folder folder;
        const QStringList call{"routes",
                               folder.writeMod(storyOf(files), "mystery") + "/m.ito",
                               "--json",
                               "--stat",
                               "7",
                               "--doom",
                               QString::number(doom)};
        const CliRun run = cli(call);
        const QJsonObject falls = QJsonDocument::fromJson(run.out.toUtf8())["falls"].toObject();
        const QStringList names{"stamina", "reason", "doom"};
        for (int index = 0; index < names.size(); ++index)
            QVERIFY2(qAbs(falls[names[index]].toDouble(-1) - exact[index]) < 0.01, qPrintable(run.out));
        QCOMPARE(cli(call).out, run.out);
    }

    void theVerdictNamesTheWorstScene()
    {
        const Story story = compileStory(
            itemOf(storyOf({mysteryForcing("a b"), "a [event] name=MILD options=1 winprizea=reason winnumbera=-1",
                            "b [event] name=PIT options=2 winprizea=stamina winnumbera=-14"})));
        QList<Falls> falls;
        for (const TypicalPlayer &typical : typicalPlayers())
            falls.append(estimateFalls(story, typical.player));
        QCOMPARE(deadlinessVerdict(falls),
                 "Fair: only a weak player is in real danger. The worst place for a weak one is PIT.");
    }
};

ITOMAKI_TEST(TestPlot)
#include "tst_plot.moc"
