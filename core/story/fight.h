#pragma once

#include "core/story/story.h"

#include <random>

/// An estimate of a fight in which the player only attacks, and never falls. Ghosts are not covered.
namespace itomaki {

constexpr int maxAttacks = 8;
constexpr int maxLevel = 99;
constexpr int maxWeaponDamage = 999;

struct Weapon
{
    int damage = 4;
    int hit = 70;        ///< In percent, before the player's level and the enemy's power.
    int attacks = 2;     ///< In a round.
    bool isKick = false; ///< Hits as often whatever the level and the power.

    bool operator==(const Weapon &) const = default;
};

/// A kick, an ordinary weapon and a good one. But for the kick's damage and chance, the figures are our own.
QList<Weapon> usualWeapons();
QStringList weaponLabels();
constexpr int ordinaryWeapon = 1;

struct Fighter
{
    Weapon weapon;
    int level = 1;
    int caseNumber = 1; ///< Which of a playthrough's five mysteries this is. Enemies grow with it.

    static Fighter late(const Weapon &weapon) { return {weapon, 5, 5}; }
    bool operator==(const Fighter &) const = default;
};

/// What cards add to each blow.
struct FightBonus
{
    qint64 dealt = 0;
    qint64 received = 0;
};

/// What one of the enemy's blows, or a whole fight, takes from the player. Doom is gained.
struct FightCost
{
    double stamina = 0;
    double reason = 0;
    double doom = 0;

    /// In stamina or reason, one of which is worth about two of doom.
    double weight() const { return stamina + reason + doom / 2; }
};

int percentToHit(const StoryEnemy &enemy, const Fighter &fighter);
/// Empty if no number of them would do.
std::optional<qint64> hitsNeeded(const StoryEnemy &enemy, const Fighter &fighter, FightBonus bonus);
bool canBeBeaten(const StoryEnemy &enemy, const Fighter &fighter, FightBonus bonus);

/// Exact, and empty if the enemy cannot be beaten. The enemy strikes in every round but the last.
std::optional<double> meanRounds(const StoryEnemy &enemy, const Fighter &fighter, FightBonus bonus = {});
/// One fight by the same rules; empty if it has no end in sight.
std::optional<int> rollRounds(const StoryEnemy &enemy, const Fighter &fighter, FightBonus bonus, std::mt19937 &dice);
FightCost costOfBlows(const StoryEnemy &enemy, double blows, int caseNumber = 1, FightBonus bonus = {});

/// How the enemy compares with the game's usual ones, in whole sentences.
QString fightVerdict(const StoryEnemy &enemy, const Weapon &weapon);
/// "3.4 rounds, Reason -4.8".
QString fightLabel(double rounds, const FightCost &cost);
QString fightCaveat();

} // namespace itomaki
