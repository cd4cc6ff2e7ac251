#pragma once

#include "core/story/extremes.h"

namespace itomaki {

struct Route
{
    QList<Move> moves;
    QStringList lines; ///< The moves in words, after a line for each card to bring.
                       /// Those of the lines on which its ending depends.
    QStringList deciding;
    QStringList brought; ///< Cards that it needs beyond the player's.
};

struct EndingRoute
{
    int ending = 0;
    QString title;
    bool written = false;
    bool reachable = false; ///< By anyone, with any card brought along.
    double chance = 0;      ///< For the player; see exploreStory().
    Route route;            ///< A shortest one, and one that the player can take if there is any.
};

struct Routes
{
    QList<EndingRoute> endings; ///< Those that are written or reachable.
    double chanceOfNoEnding = 0;
    QList<Extremes> extremes;
    /// What makes the answer unreliable, as whole sentences.
    QStringList caveats;
};

/// The route that these moves make from the start.
Route routeAlong(const Story &story, const QList<Move> &moves, const Player &player = {});

Routes findRoutes(const Story &story, const Player &player = {}, const Progress &progress = {});

/// The step of a mystery from which a player first comes to a field, if there is one.
std::optional<int> stepLeadingTo(const Item &item, const Address &field, const Progress &progress = {});

/// "41.7%", but never "0%" or "100%" for what is only near them.
QString chanceLabel(double chance);
/// One side of Extremes: "+2", or "no limit".
QString extremeLabel(std::optional<qint64> change);

} // namespace itomaki
