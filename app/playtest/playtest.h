#pragma once

#include "app/session/trails.h"
#include "app/session/workbench.h"
#include "app/work/background.h"
#include "core/screens/screen.h"
#include "core/story/playthrough.h"
#include "core/story/routes.h"

namespace itomaki {

/// One window's playtest. All that it keeps is a setup and the choices made; the run is worked out again from those
/// whenever either of them, or the story, changes.
class Playtest : public QObject
{
    Q_OBJECT

public:
    Playtest(Workbench &bench, Trails &trails);

    bool isPlaying() const { return m_playing; }
    const Playthrough &run() const { return m_run; }
    bool canStepBack() const { return m_playing && m_run.choicesPlayed > 0; }

    const PlaySetup &setup() const { return m_setup; }
    void setPlayer(const Player &player);
    /// One of the session's weapons.
    int weapon() const { return m_weapon; }
    void setWeapon(int index);
    void setSeed(quint32 seed);
    /// The roll and the rounds hold for the choices still to come.
    void setRoll(Roll roll) { m_roll = roll; }
    void setRounds(int rounds) { m_rounds = rounds; }

    /// From a step, or from the intro.
    void start(std::optional<int> step);
    /// From the step that the current field belongs to, or that leads to its event or enemy.
    void startAtCurrentStep();
    void replay(const Route &route);
    void stepBack();
    void stop();
    /// Brings up the field that the screen is showing.
    void editShownField();

signals:
    void begun();
    void changed();
    void playerChanged();

private:
    void begin(std::optional<int> step, const Route &route = {});
    void press(int button);
    void update();
    void playMusic();
    PlaySetup fullSetup() const;

    Workbench &m_bench;
    Trails &m_trails;
    Story m_story;
    Background<Story> m_compiler;
    PlaySetup m_setup;
    QStringList m_lentCards; ///< What a replayed route needs, for that run only.
    QList<PlayChoice> m_choices;
    Playthrough m_run;
    Roll m_roll = Roll::Dice;
    int m_rounds = rolledRounds;
    int m_weapon = ordinaryWeapon;
    bool m_playing = false;
};

} // namespace itomaki
