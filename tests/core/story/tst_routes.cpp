#include "core/story/playthrough.h"
#include "core/story/reach.h"
#include "core/story/routes.h"
#include "tests/core/story/stories.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

namespace {

using Chances = std::array<double, 3>;

/// Presses every button in every order, as a playtest would, and merges nothing.
struct BruteForce
{
    const Story &story;
    PlaySetup setup;
    Chances chances{};
    QSet<int> endings;
    QMap<Quantity, QList<qint64>> changes;

    void walk(const QList<PlayChoice> &choices, double chance, int tolls = 0)
    {
        const Playthrough run = play(story, setup, choices);
        if (run.scene.stage == Stage::Ending) {
            chances.at(run.scene.index) += chance;
            endings.insert(run.scene.index);
            for (const Quantity quantity : {Quantity::Stamina, Quantity::Reason, Quantity::Doom})
                changes[quantity].append(run.sheet[quantity] - setup.player.sheet[quantity]);
            // The game's own doom is no part of the mystery's.
            changes[Quantity::Doom].last() -= tolls;
            return;
        }
        for (const int button : run.buttons) {
            const auto go = [&](Roll roll, double share) {
                const bool flees = run.scene.stage == Stage::Fight && button == FleeButton;
                const int toll = run.scene.stage == Stage::Step ? 1 : flees ? 5 : 0;
                walk(choices + QList{run.choice(button, roll)}, chance * share, tolls + toll);
            };
            if (run.scene.stage != Stage::Event) {
                go(Roll::Dice, button == 0 ? 1 : 0);
                continue;
            }
            const StoryOption &option =
                std::ranges::find(story.events, run.scene.file, &StoryEvent::file)->options[button];
            int passing = 0;
            for (int die = 1; die <= 12; ++die)
                passing += !option.stat || die + setup.player.threat <= run.sheet[*option.stat] ? 1 : 0;
            go(Roll::Pass, passing / 12.0 / double(run.buttons.size()));
            if (option.canFail())
                go(Roll::Fail, (12 - passing) / 12.0 / double(run.buttons.size()));
        }
    }
};

bool hasChances(const Routes &routes, const Chances &expected)
{
    return routes.endings.size() == 3 && std::ranges::all_of(routes.endings, [&](const EndingRoute &ending) {
               return std::abs(ending.chance - expected.at(ending.ending)) < 1e-9;
           });
}

const QString setsB = " extra_winprizea=ending_trigger extra_winnumbera=1";

} // namespace

class RoutesTest : public QObject
{
    Q_OBJECT

private slots:
    void reach_data()
    {
        QTest::addColumn<QStringList>("files");
        QTest::addColumn<QList<int>>("steps");
        QTest::addColumn<QList<int>>("endings");
        using Ints = QList<int>;
        const auto row = [](const char *name, const QStringList &files, const Ints &steps, const Ints &endings) {
            QTest::newRow(name) << files << steps << endings;
        };
        const QString toFoe = "x [event] options=1 winprizea=trigger_enemy winnumbera=@foe";
        const QString locked = "x [event] options=2 a_required=key" + setsB;
        const QString key = "[card_a] name=KEY";
        const QString grants = "y [event] options=1 winprizea=card_add winnumbera=CARD_AAA";
        row("after the final step", {mysteryForcing("- - -", "two_loc=ending")}, {0, 1}, {0});
        row("an event ends it", {mysteryForcing("x -"), "x [event] options=1 ending=1" + setsB}, {0}, {1});
        row("a boss", {mysteryForcing("x -"), toFoe, "foe [enemy] ending=1 can_run=0"}, {0}, {0});
        row("a boss that is fled", {mysteryForcing("x -"), toFoe, "foe [enemy] ending=1"}, {0, 1}, {0});
        row("the last trigger wins",
            {mysteryForcing("x y"), "x [event]" + setsB, "y [event] extra_winprizea=ending_trigger extra_winnumbera=2"},
            {0, 1}, {2});
        row("as the main prize", {mysteryForcing("x"), "x [event] winprizea=ending_trigger winnumbera=1"}, {0}, {0});
        row("a story test never fails",
            {mysteryForcing("x"), "x [event] testa=story extra_failprizea=ending_trigger extra_failnumbera=1"}, {0},
            {0});
        row("a card brought along", {mysteryForcing("x"), locked}, {0}, {0, 1});
        row("an own card in time", {mysteryForcing("y x", key), locked, grants}, {0, 1}, {0, 1});
        row("an own card too late", {mysteryForcing("x y", key), locked, grants}, {0, 1}, {0});
    }

    void reach()
    {
        QFETCH(QStringList, files);
        const Reach reach = analyseReach(itemOf(storyOf(files)));
        QTEST(reach.steps, "steps");
        QTEST(reach.endings, "endings");
        QVERIFY(reach.complete && reach.endlessLoops.isEmpty());
    }

    void aCardFromTheLastMoveCounts()
    {
        QCOMPARE(analyseReach(itemOf(chainStory(1, "winprizea=card_add winnumbera=CARD_BBB"))).cards, QList<int>{1});
    }

    void aBrokenLinkIsOwnedUpTo()
    {
        const Snapshot mod = storyOf({mysteryForcing("gone")});
        QVERIFY(!analyseReach(itemOf(mod)).complete);
        QCOMPARE(findRoutes(compileStory(itemOf(mod))).caveats.size(), 1);
    }

    void anEndlessLoopIsFoundOnce()
    {
        const QString x = "x [event] winprizea=trigger_event winnumbera=@y";
        const QString y = "y [event] winprizea=trigger_event winnumbera=@x";
        const QList<QStringList> loop{{"m/x.ito", "m/y.ito"}};
        const Snapshot mod = storyOf({mysteryForcing("w x"), "w [event] options=2" + setsB, x, y});
        QCOMPARE(analyseReach(itemOf(mod)).endlessLoops, loop);
        QCOMPARE(analyseReach(itemOf(storyOf({x, y}))).endlessLoops, loop);
        QVERIFY(analyseReach(itemOf(storyOf({x, y + " testa=luck"}))).endlessLoops.isEmpty());
        const Routes routes = findRoutes(compileStory(itemOf(mod)));
        QCOMPARE(routes.chanceOfNoEnding, 1.0);
        QVERIFY(routes.extremes.isEmpty() && !routes.endings.first().reachable);
    }

    void aLoopIsSolved()
    {
        // Each round leaves for B with 21/72, for A with 36/72, and otherwise costs reason and goes round.
        const Routes routes = findRoutes(compileStory(itemOf(
            storyOf({mysteryForcing("x"), "y [event] winprizea=trigger_event winnumbera=@x",
                     "x [event] options=2 testa=luck failprizea=trigger_event failnumbera=@y extra_failprizea=reason "
                     "extra_failnumbera=-1"
                         + setsB}))));
        QVERIFY(hasChances(routes, {36.0 / 57, 21.0 / 57, 0}));
        QCOMPARE(routes.extremes[1].best, 0);
        QCOMPARE(routes.extremes[1].worst, std::nullopt);
        QCOMPARE(routes.extremes[0].worst, 0);
    }

    void aRouteNamesTheCardToBring()
    {
        const Story story =
            compileStory(itemOf(storyOf({mysteryForcing("x"), "x [event] options=2 a_required=TORCH" + setsB})));
        const Routes routes = findRoutes(story);
        QVERIFY(hasChances(routes, {1, 0, 0}));
        QCOMPARE(routes.endings[1].route.lines.first(), "Bring TORCH along");
        QVERIFY(hasChances(findRoutes(story, {.cards = {"torch"}}), {0.5, 0.5, 0}));
    }

    void agreesWithBruteForce()
    {
        for (quint32 seed = 0; seed < 120; ++seed) {
            QRandomGenerator random(seed);
            const Story story = compileStory(itemOf(randomStory(random, 2, 4, false)));
            Player player;
            player.sheet[Quantity::Luck] = random.bounded(1, 13);
            BruteForce plain{story, {player}};
            BruteForce equipped{story, {{player.sheet, {"TORCH"}}}};
            plain.walk({}, 1);
            equipped.walk({}, 1);

            const Routes routes = findRoutes(story, player);
            QVERIFY2(hasChances(routes, plain.chances), qPrintable(QString::number(seed)));
            for (const EndingRoute &ending : routes.endings)
                QCOMPARE(ending.reachable, equipped.endings.contains(ending.ending));
            QCOMPARE(routes.extremes.size(), 3);
            for (const Extremes &range : routes.extremes) {
                const auto [least, most] = std::ranges::minmax(equipped.changes[range.quantity]);
                QCOMPARE(range.best, range.quantity == Quantity::Doom ? least : most);
                QCOMPARE(range.worst, range.quantity == Quantity::Doom ? most : least);
            }
        }
    }

    void loopsAgreeWithIterationAndRoutesReplay()
    {
        for (quint32 seed = 0; seed < 60; ++seed) {
            QRandomGenerator random(seed);
            const Story story = compileStory(itemOf(randomStory(random, 3, 5, true)));
            const Player player;
            const StateGraph graph = exploreStory(story, &player);
            Chances chances{};
            std::vector<double> now(graph.states.size());
            now[0] = 1;
            for (int move = 0; move < 600; ++move) {
                const std::vector<double> before = std::exchange(now, std::vector<double>(now.size()));
                for (size_t state = 0; state < before.size(); ++state) {
                    if (graph.states[state].position.at == Position::At::End)
                        chances.at(graph.states[state].position.ending) += before[state];
                    for (const Transition &transition : graph.states[state].transitions)
                        now[transition.to] += before[state] * transition.chance;
                }
            }
            const Routes routes = findRoutes(story);
            QVERIFY2(hasChances(routes, chances), qPrintable(QString::number(seed)));
            for (const EndingRoute &ending : routes.endings) {
                const PlaySetup setup{{.cards = ending.route.brought}};
                const Scene end = play(story, setup, choicesFor(story, setup, ending.route.moves)).scene;
                QCOMPARE((end == Scene{Stage::Ending, "m.ito", ending.ending}), ending.reachable);
            }
        }
    }

    void equalStatesAreMerged()
    {
        // 27 to the power of 10 paths.
        QStringList texts{mysteryForcing("e0 e3 e6 e9 e12 e15 e18 e21 e24 e27")};
        for (int event = 0; event < 30; ++event) {
            QString text = QString("e%1 [event] options=3").arg(event);
            for (int option = 0; option < 3; ++option) {
                const QString link = event % 3 < 2 ? QString(" winprize%1=trigger_event winnumber%1=@e%3") : " %3=";
                text += (" extra_winprize%1=ending_trigger extra_winnumber%1=%2" + link)
                            .arg(keys::letter(option), QString::number(option), QString::number(event + 1));
            }
            texts.append(text);
        }
        const Story story = compileStory(itemOf(storyOf(texts)));
        QVERIFY(exploreStory(story).states.size() <= 3 * 41);
        QVERIFY(hasChances(findRoutes(story), {1.0 / 3, 1.0 / 3, 1.0 / 3}));
    }

    void aRingOfThousandsNeedsNoStack()
    {
        const Routes routes = findRoutes(
            compileStory(itemOf(chainStory(3000, "testa=luck failprizea=trigger_event failnumbera=@e1" + setsB))));
        QVERIFY(hasChances(routes, {0, 1, 0}));
        QCOMPARE(routes.endings[1].route.moves.size(), 3001);
    }

    void commandLine()
    {
        const Folder folder;
        const QString file = folder.writeTemplate();
        const CliRun run = cli({"routes", file, "--json"});
        QCOMPARE(run.exitCode, 0);
        const QJsonObject b = QJsonDocument::fromJson(run.out.toUtf8())["endings"][1].toObject();
        QCOMPARE(b["ending"].toString(), "b");
        QVERIFY(b["reachable"].toBool() && !b["route"].toArray().isEmpty());
        // The tally is won by a charisma test or by force, and then opens one option of three.
        QVERIFY(std::abs(b["chance"].toDouble() - (21.0 / 36 + 1) / 3 / 3) < 1e-11);
        QVERIFY(cli({"routes", file}).out.contains("THE END OF THE SHIFT: reachable, chance 17.6%"));

        const CliRun refused = cli({"routes", folder.path("silk/moth.ito")});
        QCOMPARE(refused.exitCode, 2);
        QVERIFY(refused.err.contains("not a mystery"));
    }
};

ITOMAKI_TEST(RoutesTest)
#include "tst_routes.moc"
