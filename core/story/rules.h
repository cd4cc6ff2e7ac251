#pragma once

#include "core/story/fight.h"

#include <QBitArray>

/// The one set of rules behind the checks, the playtest and the routes.
namespace itomaki {

/// All that decides how the story can go on. Two routes that meet in one position share their future.
struct Position
{
    enum class At { Step, Event, Fight, End };

    At at = At::End;
    int step = 0;  ///< Into the story's steps.
    int index = 0; ///< Into its events or enemies.
    int ending = 0;
    int cards = 0;        ///< A bit for each of the mystery's own cards.
    bool closing = false; ///< An event has ended the mystery, and what it triggered is playing out.
    /// Which of the story's keys the player holds. Empty stands for a player who may have brought anything.
    QBitArray keys;

    bool operator==(const Position &) const = default;
};

size_t qHash(const Position &position, size_t seed = 0);

/// A step has one move. An event has each option's success and failure; a fight is won (`passed`) or fled.
struct Move
{
    int option = 0;
    bool passed = true;

    bool operator==(const Move &) const = default;
};

/// A change to the player's sheet, with its reason.
struct Effect
{
    enum class Cause { Prize, Price, Victory, Wound, CardGained, Investigation, FightBegins, CardGone, Toll };

    Gain gain;
    Cause cause = Cause::Prize;
    int card = -1;
};
using Effects = QList<Effect>;

/// Who plays, and from where.
struct Player
{
    Sheet sheet = Sheet::ordinary();
    QStringList cards; ///< Brought along. A name of the mystery's own gives that card from the start.

    int threat = 0; ///< Of the places: 0 safe, 1 low or dangerous, 2 doomed.
    Fighter fighter;
    bool paysForFights = false; ///< Routes count the mean cost of each victory.

    bool operator==(const Player &) const = default;
};

/// Where `player` stands at a step. Without one, every card that can be brought along counts as held.
Position startAt(const Story &story, int step, const Player *player, Effects &effects);

bool isOpen(const StoryLock &lock, const Position &position);
/// The moves that could happen to some player here: any test may pass or fail.
QList<Move> movesAt(const Story &story, const Position &position);
/// The link that a move follows; null in a fight.
const StoryLink *linkOf(const Story &story, const Position &position, Move move);

/// A move has two halves, since the player reads an outcome between them: its own effects, then going on.
void resolveMove(const Story &story, Position &position, Move move, Effects &effects);
void leaveAfterMove(const Story &story, Position &position, Move move, Effects &effects);

/// The doom that the game itself takes for an investigation, or for fleeing. It is no part of the mystery.
Effect tollOf(const Position &position, Move move, int threat);

constexpr int fatalDoom = 100;
/// Whether a player with so much of it has fallen.
bool isFatal(Quantity quantity, qint64 value);

/// What the held cards add to a quantity.
qint64 heldBonus(const Story &story, const Position &position, Quantity quantity);
FightBonus fightBonusAt(const Story &story, const Position &position);

constexpr int dieSides = 12;
constexpr int maxThreat = 2;
/// A test passes if one die plus the threat is at most the stat.
inline bool rollPasses(int roll, int threat, qint64 stat)
{
    return roll + threat <= stat;
}
double chanceToPass(qint64 stat, int threat = 0);

/// A cost as changes to the sheet, to the nearest whole.
Effects woundsFrom(const FightCost &cost);

} // namespace itomaki
