#pragma once

#include "core/mod/item.h"

namespace itomaki {

struct StateGraph;
struct Story;

/// What some real route comes to. Any test may pass or fail, an enemy is fled where it allows that, and the player
/// may have brought any card along but the mystery's own. A prize in a slot where it does not work counts for nothing.
struct Reach
{
    QList<int> steps;
    QList<int> endings; ///< Written or not.
    QList<int> cards;
    /// The event files of each circle that has no way out, the one at which it is entered first.
    QList<QStringList> endlessLoops;
    /// False if a route meets a broken link, or there are too many routes to follow.
    bool complete = true;
};

/// The item may be an event that was opened by itself, which can only have loops.
Reach analyseReach(const Item &item);
Reach analyseReach(const Story &story, const StateGraph &graph);

} // namespace itomaki
