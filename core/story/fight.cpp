#include "core/story/fight.h"

#include "core/base/tr.h"

#include <QLocale>

#include <cmath>

namespace itomaki {

int percentToHit(const StoryEnemy &enemy, const Fighter &fighter)
{
    const qint64 edge = fighter.weapon.isKick ? 0 : qint64(10) * fighter.level - enemy.power;
    return int(std::clamp<qint64>(fighter.weapon.hit + edge, 0, 100));
}

std::optional<qint64> hitsNeeded(const StoryEnemy &enemy, const Fighter &fighter, FightBonus bonus)
{
    constexpr std::array extraHealth{0, 1, 2, 4, 6};
    const qint64 health = std::max<qint64>(1, qint64(enemy.health) + extraHealth.at(fighter.caseNumber - 1));
    const qint64 damage = fighter.weapon.damage + bonus.dealt;
    if (damage <= 0 || percentToHit(enemy, fighter) == 0)
        return std::nullopt;
    return (health + damage - 1) / damage;
}

namespace {

/// The chance of each number of hits in one round.
std::vector<double> hitsInRound(int attacks, double chance)
{
    std::vector<double> chances{1};
    for (int attack = 0; attack < attacks; ++attack) {
        chances.push_back(0);
        for (size_t hits = chances.size() - 1; hits > 0; --hits)
            chances[hits] = chances[hits] * (1 - chance) + chances[hits - 1] * chance;
        chances[0] *= 1 - chance;
    }
    return chances;
}

/// What a fight with an enemy of these figures costs, in the first case.
double usualCost(int health, int damage, const Weapon &weapon)
{
    const StoryEnemy usual{.health = health, .power = 10, .damage = damage};
    return costOfBlows(usual, meanRounds(usual, {weapon}).value_or(1) - 1).weight();
}

QString difficulty(double cost, const Weapon &weapon)
{
    if (cost < usualCost(10, 1, weapon))
        return Tr::tr("Easier than the game's usual enemies.");
    if (cost <= usualCost(20, 2, weapon))
        return Tr::tr("As hard as the game's usual enemies.");
    if (cost < usualCost(30, 2, weapon))
        return Tr::tr("Harder than the game's usual enemies, but short of a boss.");
    return cost <= 2 * usualCost(30, 2, weapon) ? Tr::tr("As hard as a boss.")
                                                : Tr::tr("Over twice as costly as a boss need be.");
}

} // namespace

QList<Weapon> usualWeapons()
{
    return {{.damage = 2, .hit = 80, .isKick = true}, Weapon(), {.damage = 5, .hit = 80, .attacks = 3}};
}

QStringList weaponLabels()
{
    return {Tr::tr("Unarmed"), Tr::tr("Ordinary weapon"), Tr::tr("Good weapon")};
}

bool canBeBeaten(const StoryEnemy &enemy, const Fighter &fighter, FightBonus bonus)
{
    return hitsNeeded(enemy, fighter, bonus).has_value();
}

std::optional<double> meanRounds(const StoryEnemy &enemy, const Fighter &fighter, FightBonus bonus)
{
    const std::optional<qint64> needed = hitsNeeded(enemy, fighter, bonus);
    if (!needed)
        return std::nullopt;
    const int attacks = fighter.weapon.attacks;
    const double chance = percentToHit(enemy, fighter) / 100.0;
    if (chance == 1)
        return std::ceil(double(*needed) / attacks);

    // The rounds still to come, by the hits still needed. Far out, each further hit adds the same.
    constexpr qint64 farOut = 20'000;
    const std::vector<double> hits = hitsInRound(attacks, chance);
    std::vector<double> rounds(std::min(*needed, farOut) + 1);
    for (size_t left = 1; left < rounds.size(); ++left) {
        double sum = 1;
        for (size_t landed = 1; landed < std::min(hits.size(), left); ++landed)
            sum += hits[landed] * rounds[left - landed];
        rounds[left] = sum / (1 - hits[0]);
    }
    return rounds.back() + double(std::max<qint64>(0, *needed - farOut)) / (attacks * chance);
}

std::optional<int> rollRounds(const StoryEnemy &enemy, const Fighter &fighter, FightBonus bonus, std::mt19937 &dice)
{
    constexpr int mostRounds = 1000;
    std::optional<qint64> needed = hitsNeeded(enemy, fighter, bonus);
    for (int round = 1; needed && round <= mostRounds; ++round) {
        for (int attack = 0; attack < fighter.weapon.attacks; ++attack)
            *needed -= int(dice() % 100) < percentToHit(enemy, fighter);
        if (*needed <= 0)
            return round;
    }
    return std::nullopt;
}

FightCost costOfBlows(const StoryEnemy &enemy, double blows, int caseNumber, FightBonus bonus)
{
    // A card can soften a blow to nothing, but only an enemy with negative damage heals.
    const qint64 blow =
        std::max<qint64>(qint64(enemy.damage) + (caseNumber >= 4) + bonus.received, std::min(enemy.damage, 0));
    const double total = double(blow) * blows;
    if (enemy.damageType == "DOOM")
        return {.doom = total};
    if (enemy.damageType == "ALL")
        return {.stamina = total, .reason = total};
    return enemy.damageType == "REA" ? FightCost{.reason = total} : FightCost{.stamina = total};
}

QString fightVerdict(const StoryEnemy &enemy, const Weapon &weapon)
{
    if (enemy.isGhost)
        return Tr::tr("Ordinary attacks cannot hurt a ghost, so these figures do not hold for it.");
    const std::optional<double> rounds = meanRounds(enemy, {weapon});
    if (!rounds)
        return Tr::tr("Its power is so high that a new player's weapon never hits it. Only kicks do.");

    QStringList sentences{difficulty(costOfBlows(enemy, *rounds - 1).weight(), weapon)};
    if (enemy.experience < 5 || enemy.experience > 15)
        sentences.append(Tr::tr("It gives %1 experience, where 5 to 15 is usual.").arg(enemy.experience));
    return sentences.join(' ');
}

QString fightCaveat()
{
    return Tr::tr("This is an estimate, for a player who only attacks and never falls. Ghosts are not covered.");
}

QString fightLabel(double rounds, const FightCost &cost)
{
    QStringList parts{Tr::tr("%1 rounds").arg(QLocale().toString(rounds, 'f', 1))};
    for (const auto &[quantity, amount] :
         {std::pair(Quantity::Stamina, -cost.stamina), std::pair(Quantity::Reason, -cost.reason),
          std::pair(Quantity::Doom, cost.doom)}) {
        if (amount != 0)
            parts.append(quantityLabel(quantity) + (amount > 0 ? QString(" +") : QString(" "))
                         + QLocale().toString(amount, 'f', 1));
    }
    return parts.join(", ");
}

} // namespace itomaki
