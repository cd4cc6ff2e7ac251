#include "core/story/playthrough.h"
#include "core/story/routes.h"
#include "tests/core/story/stories.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>
#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

namespace {

/// The rules as the manual has them, blow by blow, and with nothing of the product's. Returns rounds and damage.
std::pair<int, int> simulate(const StoryEnemy &enemy, const Fighter &fighter, QRandomGenerator &random)
{
    const Weapon &weapon = fighter.weapon;
    const int percent = weapon.isKick ? weapon.hit : weapon.hit + 10 * fighter.level - enemy.power;
    int health = enemy.health + QList{0, 1, 2, 4, 6}.at(fighter.caseNumber - 1);
    for (int round = 1, taken = 0;; ++round) {
        for (int attack = 0; attack < weapon.attacks; ++attack)
            health -= random.bounded(100) < percent ? weapon.damage : 0;
        if (health <= 0)
            return {round, taken};
        taken += enemy.damage + (fighter.caseNumber >= 4 ? 1 : 0);
    }
}

Story storyWithFoe(const QString &figures)
{
    return compileStory(
        itemOf(storyOf({mysteryForcing("x"), "x [event] options=1 winprizea=trigger_enemy winnumbera=@foe",
                        "foe [enemy] can_run=0 " + figures})));
}

} // namespace

class FightTest : public QObject
{
    Q_OBJECT

private slots:
    void oneDiePlusThreat_data()
    {
        QTest::addColumn<int>("stat");
        QTest::addColumn<int>("threat");
        QTest::addColumn<int>("twelfths");
        for (const auto &[stat, threat, twelfths] :
             {std::tuple(4, 0, 4), {7, 0, 7}, {10, 0, 10}, {7, 2, 5}, {1, 1, 0}, {13, 1, 12}, {-3, 0, 0}})
            QTest::addRow("%d against %d", stat, threat) << stat << threat << twelfths;
    }

    void oneDiePlusThreat()
    {
        QFETCH(int, stat);
        QFETCH(int, threat);
        QFETCH(int, twelfths);
        QCOMPARE(chanceToPass(stat, threat), twelfths / 12.0);
    }

    void meansThatCanBeWorkedOutByHand()
    {
        const Weapon even{.damage = 5, .hit = 50, .attacks = 1};
        QCOMPARE(*meanRounds({.health = 10, .power = 10}, {even}), 4.0);
        QCOMPARE(*meanRounds({.health = 5, .power = 10}, {{.damage = 5, .hit = 50, .attacks = 2}}), 4.0 / 3);
        QCOMPARE(*meanRounds({.health = 21, .power = -50}, {{.damage = 5, .attacks = 2}}), 3.0);
        QCOMPARE(*meanRounds({.health = 999'999'995, .power = 10}, {even}), 399'999'998.0);
        QVERIFY(!meanRounds({.health = 10, .power = 60}, {even}));
        QVERIFY(meanRounds({.health = 10, .power = 999}, {usualWeapons().first()}));
    }

    void exactMeansMatchASimulation()
    {
        QRandomGenerator random(11);
        std::mt19937 dice(11);
        constexpr int fights = 4000;
        for (int round = 0; round < 25; ++round) {
            const StoryEnemy enemy{.health = random.bounded(1, 40),
                                   .power = random.bounded(-10, 30),
                                   .damage = random.bounded(4),
                                   .damageType = "REA"};
            const Fighter fighter{{random.bounded(1, 7), random.bounded(50, 95), random.bounded(1, 5), round % 4 == 0},
                                  random.bounded(1, 4),
                                  random.bounded(1, 6)};
            double simulated = 0;
            double taken = 0;
            double rolled = 0;
            for (int fight = 0; fight < fights; ++fight) {
                const auto [rounds, damage] = simulate(enemy, fighter, random);
                simulated += double(rounds) / fights;
                taken += double(damage) / fights;
                rolled += double(*rollRounds(enemy, fighter, {}, dice)) / fights;
            }
            const double exact = *meanRounds(enemy, fighter);
            QVERIFY2(std::abs(simulated / exact - 1) < 0.03 && std::abs(rolled / exact - 1) < 0.03,
                     qPrintable(QString::number(round)));
            QVERIFY(std::abs(costOfBlows(enemy, exact - 1, fighter.caseNumber).reason - taken) < 0.03 * 4 * exact);
        }
    }

    void theVerdictComparesWithTheUsual_data()
    {
        QTest::addColumn<QString>("figures");
        QTest::addColumn<QString>("words");
        QTest::newRow("weak") << "health=4 exp=5" << "Easier";
        QTest::newRow("usual") << "health=15 damagevalue=2 exp=15" << "usual enemies.";
        QTest::newRow("boss") << "health=35 damagevalue=2 exp=10" << "As hard as a boss";
        QTest::newRow("both gauges") << "health=40 damagevalue=2 damagetype=ALL exp=10" << "Over twice";
        QTest::newRow("generous") << "exp=40" << "40 experience";
        QTest::newRow("untouchable") << "power=80" << "never hits";
        QTest::newRow("ghost") << "type=ghost" << "ghost";
    }

    void theVerdictComparesWithTheUsual()
    {
        QFETCH(QString, figures);
        QFETCH(QString, words);
        const QString verdict = fightVerdict(storyWithFoe(figures).enemies.first(), Weapon());
        QVERIFY2(verdict.contains(words), qPrintable(verdict));
    }

    void playtestAndRoutesGoByTheSameRules()
    {
        // Five hits that never miss, two in a round: three rounds, and two blows.
        const Story story = storyWithFoe("health=20 power=-30 damagevalue=3");
        QList<PlayChoice> choices = choicesFor(story, {}, findRoutes(story).endings.first().route.moves);
        choices.last().rounds = rolledRounds;
        QCOMPARE(play(story, {}, choices).sheet[Quantity::Stamina], Sheet::ordinary()[Quantity::Stamina] - 6);

        QCOMPARE(findRoutes(story).extremes.first().worst, 0);
        QCOMPARE(findRoutes(story, {.paysForFights = true}).extremes.first().worst, -6);
        QCOMPARE(findRoutes(storyWithFoe("type=ghost"), {.paysForFights = true}).caveats.size(), 1);
    }

    void onTheCommandLine()
    {
        const Folder folder;
        const QString foe = folder.write("foe.ito", "[enemy]\nhealth=10\npower=20\ndamagevalue=2\ndamagetype=REA");
        const QStringList fight{"fight", foe, "--json", "--damage", "5", "--attacks", "1", "--level", "2", "--hit"};
        const auto figures = [](const CliRun &run) { return QJsonDocument::fromJson(run.out.toUtf8()).object(); };
        QCOMPARE(figures(cli(fight + QStringList{"50"})),
                 QJsonObject({{"rounds", 4}, {"stamina", 0}, {"reason", 6}, {"doom", 0}}));
        QVERIFY(figures(cli(fight + QStringList{"0"}))["rounds"].isNull());
        QVERIFY(cli(fight + QStringList{"often"}).err.contains("--hit takes"));

        const QString mystery = folder.writeTemplate();
        QCOMPARE(cli({"fight", mystery}).exitCode, 2);
        QCOMPARE(cli({"routes", mystery, "--stat", "9", "--threat", "2"}).out, cli({"routes", mystery}).out);
        QVERIFY(cli({"routes", mystery, "--threat", "1"}).out != cli({"routes", mystery}).out);
        QCOMPARE(cli({"routes", mystery, "--threat", "3"}).exitCode, 2);
    }
};

ITOMAKI_TEST(FightTest)
#include "tst_fight.moc"
