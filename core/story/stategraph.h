#pragma once

#include "core/base/progress.h"
#include "core/story/graph.h"
#include "core/story/rules.h"

namespace itomaki {

struct Transition
{
    Move move;
    int to = 0;
    double chance = 0; ///< Only in a graph that was explored for a player.
    Effects effects;
};

/// Every position that play can come to, each once, nearest to the start first.
struct StateGraph
{
    struct State
    {
        Position position;
        int parent = -1; ///< The state before it on a shortest route.
        Move arrival;    ///< The move made there.
        std::vector<Transition> transitions;
    };

    std::vector<State> states;
    Effects opening; ///< What the cards held from the start do.
    bool hasBrokenLink = false;
    bool cutShort = false; ///< There were more states than we explore, or the search was cancelled.

    Adjacency successors() const;
    /// The moves of a shortest route to a state.
    QList<Move> movesTo(int state) const;
    /// For each state, whether play can come from there to one that `isGoal`, by transitions that are `allowed`.
    std::vector<bool> canComeTo(const std::function<bool(const State &)> &isGoal,
                                const std::function<bool(const State &, const Transition &)> &allowed = {}) const;
};

/// Without a player: all that could happen to anyone. With one: what can happen to that player, who has funds to
/// spare, picks evenly among the open options and beats every enemy.
StateGraph exploreStory(const Story &story, const Player *player = nullptr, const Progress &progress = {});

} // namespace itomaki
