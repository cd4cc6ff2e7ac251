#include "core/story/playthrough.h"
#include "tests/core/story/stories.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

namespace {

struct Game
{
    Snapshot mod;
    PlaySetup setup;
    QList<PlayChoice> choices;

    Playthrough run() const { return play(compileStory(itemOf(mod)), setup, choices); }

    Playthrough press(const QList<int> &buttons, Roll roll = Roll::Dice, int rounds = 0)
    {
        for (const int button : buttons)
            choices.append(run().choice(button, roll, rounds));
        return run();
    }
};

bool logs(const Playthrough &run, const QString &words)
{
    return std::ranges::any_of(run.log, [&](const LogLine &line) { return line.text.contains(words); });
}

const QString startsFight = "x [event] options=1 winprizea=trigger_enemy winnumbera=@foe";

} // namespace

class PlaythroughTest : public QObject
{
    Q_OBJECT

private slots:
    void showsEveryStageInOrder()
    {
        using enum Stage;
        Game game{storyOf({mysteryForcing("- x -"), startsFight, "foe [enemy] intro=Boo ending=1"})};
        for (const Stage stage : {Intro, Step, Encounter, Step, Event, Outcome, EnemyIntro, Fight, Ending}) {
            QCOMPARE(game.run().scene.stage, stage);
            game.press({0});
        }
        QCOMPARE(game.run().scene.stage, Summary);
        QVERIFY(game.run().buttons.isEmpty() && game.run().halt.isEmpty());
    }

    void cardEffects_data()
    {
        QTest::addColumn<QString>("effect");
        QCOMPARE(choices::cardEffects().size(), 20);
        for (const Choice &effect : choices::cardEffects())
            QTest::newRow(qPrintable(effect.value)) << effect.value;
    }

    void cardEffects()
    {
        QFETCH(QString, effect);
        const int lasting = effect.startsWith("investigation_") ? 6 : effect.startsWith("combat_") ? 3 : 0;
        const Quantity quantity =
            *quantityNamed(lasting || effect.startsWith("onetime_") ? effect.section('_', 1) : effect);
        const qint64 before = Sheet::ordinary()[quantity];
        Game game{storyOf({mysteryForcing("- x", "[card_a] name=C trigger=start b_value=3 b_effect=" + effect),
                           startsFight, "foe [enemy] name=F"})};
        QCOMPARE(game.run().sheet[quantity], before + (lasting ? 0 : 3));
        QCOMPARE(game.run().cards, QStringList{"C"});
        const int tolls = quantity == Quantity::Doom ? 2 : 0;
        QCOMPARE(game.press({0, 0, 0, 0, 0, 0}).sheet[quantity], before + tolls + (lasting ? lasting : 3));
        const Playthrough end = game.press({WinButton});
        QCOMPARE(end.sheet[quantity], before + tolls + lasting);
        QVERIFY(end.scene.stage == Stage::Ending && end.cards.isEmpty());
    }

    void aCardGrantedTwiceCountsOnce()
    {
        Game game{storyOf({mysteryForcing("x x", "[card_b] name=C a_effect=luck a_value=2"),
                           "x [event] winprizea=card_add winnumbera=CARD_BBB"})};
        QCOMPARE(game.press({0, 0, 0, 0, 0, 0}).sheet[Quantity::Luck], 9);
    }

    void diceFollowTheSeedAndTheStat()
    {
        const Snapshot mod = storyOf({"x [event] testa=luck"});
        int passes = 0;
        for (quint32 seed = 0; seed < 360; ++seed) {
            Game game{mod, {.seed = seed}};
            passes += game.press({0}).scene.passed ? 1 : 0;
            QVERIFY(game.run().log == game.run().log);
            game.setup.player.sheet[Quantity::Luck] = 12;
            QVERIFY(game.run().scene.passed);
            game.setup.player.sheet[Quantity::Luck] = 2;
            game.setup.player.threat = 2;
            QVERIFY(!game.run().scene.passed);
            game.setup.player = {};
            game.choices.last().roll = Roll::Fail;
            QVERIFY(!game.run().scene.passed);
        }
        QVERIFY2(passes > 180 && passes < 240, "7 in 12 would be 210");
    }

    void fundsArePaidOrTheTestFails()
    {
        Game game{storyOf({"x [event] testa=funds2 winprizea=trigger_event winnumbera=@x"})};
        QCOMPARE(game.press({0}).sheet[Quantity::Funds], 2);
        QCOMPARE(game.press({0, 0}).sheet[Quantity::Funds], 0);
        const Playthrough broke = game.press({0, 0});
        QVERIFY(!broke.scene.passed && broke.sheet[Quantity::Funds] == 0);
    }

    void aLockOpensToACardWonOrBrought()
    {
        Game game{storyOf({mysteryForcing("y x"), "y [event] winprizea=item winnumbera=TORCH",
                           "x [event] options=2 a_required=LIGHTSOURCE b_required=CROWBAR"})};
        QCOMPARE(game.press({0, 0, 0, 0, 0}).lockedOptions, QList<int>{1});
        Game late{game.mod, {.step = 1}};
        QVERIFY(late.press({0}).halt.contains("Every option"));
        late.setup.player.cards = {"Crowbar"};
        QCOMPARE(late.run().buttons, QList<int>{1});
    }

    void fights()
    {
        Game game{storyOf({mysteryForcing("x -", "[card_a] name=C trigger=start a_effect=damage_receive a_value=1"),
                           startsFight,
                           "foe [enemy] ending=1 damagevalue=2 damagetype=ALL exp=9 prize_type=item prize_name=AXE"})};
        game.press({0, 0, 0, 0});
        const Playthrough won = Game(game).press({WinButton}, Roll::Dice, 2);
        QCOMPARE(won.sheet[Quantity::Stamina], 11);
        QCOMPARE(won.sheet[Quantity::Reason], 11);
        QCOMPARE(won.sheet[Quantity::Experience], 9);
        QCOMPARE(won.cards, QStringList{"AXE"});
        QVERIFY(logs(won, "Stamina -6, now 11 (the enemy's attacks)"));
        QVERIFY(Game(game).press({LoseButton}).buttons.isEmpty());

        const Playthrough fled = game.press({FleeButton});
        QVERIFY((fled.scene == Scene{Stage::Step, "m.ito", 1}) && fled.sheet[Quantity::Experience] == 0);
        QCOMPARE(fled.sheet[Quantity::Doom], 1 + 5);
        game.mod.setValue({"m/foe.ito", "enemy", "can_run"}, "0");
        QVERIFY(game.run().halt.contains("no longer allowed"));
    }

    void pagesThatComeAndGoLeaveTheRunInPlace()
    {
        Game game{storyOf({mysteryForcing("- -")})};
        const Address page{"m.ito", "intro", "text_two"};
        const Scene first = game.press({0}).scene;
        game.mod.setValue(page, "More");
        QVERIFY(game.run().scene == first);

        game.choices.clear();
        const Scene later = game.press({0, 0, 0, 0}).scene;
        game.mod.removeKey(page);
        QVERIFY(game.run().scene == later && game.run().halt.isEmpty());
    }

    void aReplayStopsWhereTheStoryChanged()
    {
        Game game{storyOf({mysteryForcing("x -"), "x [event] options=2"})};
        game.press({0, 0, 1, 0});
        game.mod.setValue({"m/x.ito", "event", "options"}, "1");
        QCOMPARE(game.run().scene.stage, Stage::Event);
        QCOMPARE(game.run().choicesPlayed, 2);
        QVERIFY(game.run().halt.contains("option B here, which no longer exists"));
        game.mod.removeKey({"m.ito", "progress", "one_frc"});
        QVERIFY(game.run().halt.contains("another way"));
        game.setup.step = 5;
        QVERIFY(game.run().halt.contains("step 6"));
    }

    void saysWhatItLeavesOut()
    {
        Game game{storyOf({mysteryForcing("x gone"), "x [event] winprizea=ending_trigger winnumbera=1"})};
        const Playthrough run = game.press({0, 0, 0, 0, 0});
        QVERIFY(logs(run, "does nothing here") && logs(run, "broken"));
        QVERIFY((run.scene == Scene{Stage::Ending, "m.ito", 0}));
    }
};

ITOMAKI_TEST(PlaythroughTest)
#include "tst_playthrough.moc"
