#include "app/playtest/playtest.h"

#include "app/preview/previewpane.h"
#include "app/sound/speaker.h"
#include "app/work/modaltask.h"
#include "core/mod/labels.h"
#include "core/screens/scenes.h"
#include "core/story/chosenweapons.h"
#include "core/story/narration.h"
#include "core/story/routes.h"

namespace itomaki {

Playtest::Playtest(Workbench &bench, Trails &trails)
    : QObject(&bench)
    , m_bench(bench)
    , m_trails(trails)
    , m_compiler([this](const Story &story) {
        m_story = story;
        update();
    })
{
    const Project *project = &bench.session().project();
    connect(&bench.preview(), &PreviewPane::buttonPressed, this, &Playtest::press);
    connect(&bench.preview(), &PreviewPane::stopWanted, this, &Playtest::stop);
    const auto recompile = [this] {
        const Session &session = m_bench.session();
        if (m_playing)
            m_compiler.request(
                [item = Item(session.shown(), session.item().isPack() ? m_story.file : session.story().file())](
                    const Progress &) { return compileStory(item); },
                typingPause / 3);
    };
    connect(project, &Project::changed, this, recompile);
    connect(&bench.session().translator(), &Translator::switched, this, recompile);
    connect(project, &Project::opened, this, [this] {
        m_setup.step.reset();
        stop();
        Player player = m_setup.player;
        player.cards.clear();
        setPlayer(player);
    });
    connect(&bench.session(), &Session::storyChanged, this, [this] {
        if (!m_playing)
            m_setup.step.reset();
    });
    playtestSoundSetting.onChange(this, [this] { playMusic(); });
    onWeaponsChange(this, [this] { setWeapon(m_weapon); });
    setWeapon(m_weapon);
}

void Playtest::setPlayer(const Player &player)
{
    if (std::exchange(m_setup.player, player) == player)
        return;
    emit playerChanged();
    update();
}

void Playtest::setWeapon(int index)
{
    m_weapon = index;
    m_setup.player.fighter.weapon = chosenWeapons().at(index);
    emit playerChanged();
    update();
}

void Playtest::setSeed(quint32 seed)
{
    m_setup.seed = seed;
    update();
}

void Playtest::start(std::optional<int> step)
{
    begin(step);
}

void Playtest::startAtCurrentStep()
{
    Session &session = m_bench.session();
    const auto found = ModalTask{&m_bench, tr("Looking for the step...")}.read(
        std::bind_front(stepLeadingTo, session.story(), session.current()));
    if (!found)
        return;
    const std::optional<int> step = *found;
    if (!step && session.isMystery())
        session.notify(tr("No step leads to what you are editing, so the playtest starts at the intro."));
    begin(step);
}

void Playtest::replay(const Route &route)
{
    begin(std::nullopt, route);
}

void Playtest::stepBack()
{
    if (!canStepBack())
        return;
    m_choices.resize(m_run.choicesPlayed - 1);
    update();
}

void Playtest::stop()
{
    m_compiler.cancel();
    if (std::exchange(m_playing, false)) {
        m_run = {};
        for (const Speaker::Channel channel : {Speaker::Music, Speaker::Effect})
            Speaker::of(m_bench.session()).stop(channel);
        m_bench.preview().endPlay();
        m_trails.setRoute({});
    }
    emit changed();
}

void Playtest::editShownField()
{
    if (m_playing && !m_run.scene.file.isEmpty())
        m_bench.session().reveal(mainFieldOf(m_bench.session().snapshot(), screenOf(m_run.scene)));
}

void Playtest::begin(std::optional<int> step, const Route &route)
{
    if (!m_bench.session().hasStory()) {
        m_bench.session().notify(tr("Go to a mystery, an event or an enemy to play it."));
        return;
    }
    m_compiler.cancel();
    m_story = compileStory(m_bench.session().story());
    m_setup.step = step;
    m_lentCards = route.brought;
    m_choices = route.moves.isEmpty() ? QList<PlayChoice>() : choicesFor(m_story, fullSetup(), route.moves);
    m_playing = true;
    emit begun();
    update();
    m_bench.preview().setFocus();
}

void Playtest::press(int button)
{
    const bool skips = m_run.scene.stage == Stage::Intro && button == skipIntroButton;
    if (!skips && !m_run.buttons.contains(button))
        return;
    PlayChoice choice = m_run.choice(skips ? 0 : button, m_roll, m_rounds);
    choice.fromLastPage = choice.fromLastPage || skips;
    // Choices that no longer apply are kept until now, so that undoing the edit brings the run back.
    m_choices.resize(m_run.choicesPlayed);
    m_choices.append(choice);
    update();

    // Only here, or each edit would set them off again.
    const Cues cues = cuesOf(m_bench.session().snapshot(), m_story.file, m_run.scene);
    m_bench.preview().startEffect(cues.effect);
    if (cues.sound && playtestSoundSetting.get())
        Speaker::of(m_bench.session()).play(Speaker::Effect, *cues.sound);
}

void Playtest::update()
{
    if (!m_playing)
        return;
    m_run = play(m_story, fullSetup(), m_choices);
    m_bench.preview().showPlay(screenOf(m_run.scene), stateOf(m_run));
    playMusic();
    m_trails.setRoute(m_run.trail);
    emit changed();
}

PlaySetup Playtest::fullSetup() const
{
    PlaySetup setup = m_setup;
    setup.player.cards += m_lentCards;
    return setup;
}

void Playtest::playMusic()
{
    if (!m_playing)
        return;
    Speaker &speaker = Speaker::of(m_bench.session());
    if (const File *music = cuesOf(m_bench.session().snapshot(), m_story.file, m_run.scene).music;
        music && playtestSoundSetting.get())
        speaker.play(Speaker::Music, *music);
    else
        speaker.stop(Speaker::Music);
}

} // namespace itomaki
