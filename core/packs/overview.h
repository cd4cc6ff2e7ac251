#pragma once

#include "core/base/progress.h"
#include "core/mod/item.h"

/// How a pack's random events spread, and what they do to a player with every stat at 7 in a safe place. That player
/// can pay what a test asks, has no card that unlocks an option, and fights with an ordinary weapon.
namespace itomaki {

/// Mean changes to the player's sheet.
struct Balance
{
    double stamina = 0;
    double reason = 0;
    double doom = 0;
    double experience = 0;
    double cards = 0; ///< Items, spells and allies count 1, and curses and injuries -1.

    /// In stamina or reason. One of those is worth about 2 doom or 5 experience; that a card is worth 2 is our guess.
    double worth() const { return stamina + reason - doom / 2 + experience / 5 + 2 * cards; }
    void add(const Balance &other, double share = 1);
};

struct PoolEvent
{
    /// So much is lost even with the best choice, at the least.
    static constexpr double cruelLoss = 2;

    QString file;
    QString title;
    QString location;
    QStringList tests; ///< The codes of the stats that it tests, each once.
    Balance average;   ///< With all that it leads to, for a player who picks any open option.
    double best = 0;   ///< The worth of the best open option.

    bool isCruel() const { return best <= -cruelLoss; }
};

/// The events of one place, or those that test one stat.
struct Share
{
    QString code;
    QString label;
    int events = 0;
    int enemies = 0;
    Balance average;
};

struct Overview
{
    QList<PoolEvent> events;
    /// The eight places, empty or not, and then any other location in use. An event of two places counts in both.
    QList<Share> places;
    QList<Share> stats; ///< The six, and then the events that test none.
    Balance average;
};

Overview overviewOf(const Item &pack, const Progress &progress = {});

} // namespace itomaki
