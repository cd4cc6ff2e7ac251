#pragma once

#include "core/story/rules.h"

namespace itomaki {

enum class Stage { Intro, Step, Encounter, Event, Outcome, EnemyIntro, Fight, Ending, Summary };

/// What the player is looking at.
struct Scene
{
    Stage stage = Stage::Intro;
    QString file;
    int index = 0; ///< The step, the option chosen or the ending.
    int page = 0;
    bool passed = true;

    bool operator==(const Scene &) const = default;
};

enum class Roll { Dice, Pass, Fail };
enum FightButton { WinButton, FleeButton, LoseButton };

/// In place of a number of rounds: the dice decide how long a victory takes.
constexpr int rolledRounds = -1;

/// One press of a button.
struct PlayChoice
{
    Scene scene;    ///< Where it was made, so that a replay notices when the story has changed.
    int button = 0; ///< An option, a FightButton, or 0 to go on.
    Roll roll = Roll::Dice;
    int rounds = 0; ///< How often the enemy struck, or rolledRounds.
    /// The choice left the intro or the ending, as it still should once pages are added.
    bool fromLastPage = false;
};

struct PlaySetup
{
    Player player;
    std::optional<int> step; ///< As numbered in the file; none starts at the intro.
    quint32 seed = 1;
};

struct LogLine
{
    QString text;
    Address address;
    bool heading = false;

    bool operator==(const LogLine &) const = default;
};

/// A part of the story that a run came to, under the address that the map knows it by, and how it was left.
struct Visit
{
    Address part;
    std::optional<Move> move;
};

struct Playthrough
{
    Scene scene;
    Sheet sheet;
    QStringList cards;
    QList<int> buttons; ///< Those that can be pressed; none once the run is over.
    QList<int> lockedOptions;
    bool onLastPage = false;
    QList<LogLine> log;
    QList<Visit> trail;

    qsizetype choicesPlayed = 0;
    /// Why the run stopped short of its choices, or cannot go on; empty while all is well.
    QString halt;

    PlayChoice choice(int button, Roll roll = Roll::Dice, int rounds = 0) const
    {
        return {scene, button, roll, rounds, onLastPage};
    }
};

/// The same arguments always give the same run, so stepping back is leaving out the last choice.
Playthrough play(const Story &story, const PlaySetup &setup, const QList<PlayChoice> &choices);

/// The choices that make `moves` happen, and stop on the first page of the ending.
QList<PlayChoice> choicesFor(const Story &story, const PlaySetup &setup, const QList<Move> &moves);

} // namespace itomaki
