#include "core/story/playthrough.h"

#include "core/base/tr.h"
#include "core/story/runner.h"

namespace itomaki {
namespace {

bool isPaged(Stage stage)
{
    return stage == Stage::Intro || stage == Stage::Ending;
}

bool isDecision(Stage stage)
{
    return stage == Stage::Event || stage == Stage::Fight;
}

/// Pages, and an enemy's intro, decide nothing. An edit that adds or removes one must not stop a replay.
bool isOptional(Stage stage)
{
    return isPaged(stage) || stage == Stage::EnemyIntro;
}

bool isSamePlace(const Scene &a, const Scene &b)
{
    // An outcome is gone on from whichever way the test went this time.
    return a.stage == b.stage && pathKey(a.file) == pathKey(b.file) && (a.index == b.index || isPaged(a.stage));
}

QString whyNot(const Playthrough &run, const PlayChoice &choice)
{
    if (!isSamePlace(run.scene, choice.scene) || (run.buttons.isEmpty() && run.lockedOptions.isEmpty()))
        return Tr::tr("The story now goes another way from here, so the rest of the run no longer applies.");
    if (run.buttons.contains(choice.button))
        return {};
    if (run.scene.stage == Stage::Fight)
        return Tr::tr("The run fled from this enemy, which is no longer allowed.");
    return (run.lockedOptions.contains(choice.button) ? Tr::tr("The run chose option %1 here, which is now locked.")
                                                      : Tr::tr("The run chose option %1 here, which no longer exists."))
        .arg(keys::capital(choice.button));
}

/// Returns why the choice cannot be made any more, if it cannot.
QString replay(Runner &runner, const PlayChoice &choice)
{
    const Playthrough &run = runner.run();
    const Stage stage = choice.scene.stage;
    if (isOptional(stage) && run.scene.stage != stage && (stage != Stage::Ending || run.scene.stage == Stage::Summary))
        return {};
    while (isOptional(run.scene.stage) && run.scene.stage != stage)
        runner.press({});
    if (const QString reason = whyNot(run, choice); !reason.isEmpty())
        return reason;
    runner.press(choice);
    while (choice.fromLastPage && run.scene.stage == stage)
        runner.press({});
    return {};
}

} // namespace

Playthrough play(const Story &story, const PlaySetup &setup, const QList<PlayChoice> &choices)
{
    Runner runner(story, setup);
    qsizetype played = 0;
    QString halt;
    for (; played < choices.size() && runner.run().halt.isEmpty(); ++played) {
        halt = replay(runner, choices[played]);
        if (!halt.isEmpty())
            break;
    }
    Playthrough run = runner.run();
    run.choicesPlayed = played;
    if (run.halt.isEmpty())
        run.halt = halt;
    return run;
}

QList<PlayChoice> choicesFor(const Story &story, const PlaySetup &setup, const QList<Move> &moves)
{
    Runner runner(story, setup);
    const Playthrough &run = runner.run();
    QList<PlayChoice> choices;
    for (qsizetype next = 0; !run.buttons.isEmpty() && run.scene.stage != Stage::Ending;) {
        PlayChoice choice = run.choice(0);
        if (run.scene.stage == Stage::Step || isDecision(run.scene.stage)) {
            if (next == moves.size())
                break;
            const Move move = moves[next++];
            const bool flees = run.scene.stage == Stage::Fight && !move.passed;
            choice = run.choice(flees ? FleeButton : move.option, move.passed ? Roll::Pass : Roll::Fail);
        }
        if (!run.buttons.contains(choice.button))
            break;
        choices.append(choice);
        runner.press(choice);
    }
    return choices;
}

} // namespace itomaki
