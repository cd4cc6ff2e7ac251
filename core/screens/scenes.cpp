#include "core/screens/scenes.h"

#include "core/base/tr.h"
#include "core/mod/references.h"
#include "core/schema/keys.h"

namespace itomaki {

Screen screenOf(const Scene &scene)
{
    using enum ScreenKind;
    // In the order of Stage.
    constexpr std::array kinds{Intro, Step, Encounter, Event, Outcome, EnemyIntro, Fight, Ending, Summary};
    if (scene.file.isEmpty())
        return {};
    return {kinds.at(size_t(scene.stage)), scene.file, scene.index, scene.page, scene.passed};
}

ScreenState stateOf(const Playthrough &run)
{
    ScreenState state{run.lockedOptions};
    if (run.scene.stage == Stage::Fight) {
        const auto offer = [&run](int button, const QString &label) {
            return run.buttons.contains(button) ? label : QString();
        };
        state.fightButtons = {offer(WinButton, Tr::tr("1 WIN")), offer(FleeButton, Tr::tr("2 FLEE")),
                              offer(LoseButton, Tr::tr("3 LOSE"))};
    }
    return state;
}

Cues cuesOf(const Snapshot &snapshot, const QString &storyFile, const Scene &scene)
{
    const bool fights = scene.stage == Stage::EnemyIntro || scene.stage == Stage::Fight;
    Cues cues{
        linkedFile(snapshot, {storyFile, "mystery", fights ? QString("combat_sound") : QString("mystery_sound")})};
    if (scene.stage != Stage::Outcome)
        return cues;
    const Address event{scene.file, "event"};
    const Choice *effect = findChoice(choices::screenEffects(),
                                      snapshot.value(event.withKey(keys::outcome(scene.index, scene.passed).effect)));
    if (effect && effect->value == "sound")
        cues.sound = linkedFile(snapshot, event.withKey("load_sound"));
    else if (effect)
        cues.effect = effect->value;
    return cues;
}

} // namespace itomaki
