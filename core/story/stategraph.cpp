#include "core/story/stategraph.h"

#include <algorithm>

namespace itomaki {
namespace {

constexpr size_t mostStates = 250'000;

/// For each step, the keys that an option can still ask for. Forgetting the others merges states that would
/// otherwise double with every item won.
std::vector<QBitArray> keysWantedFromStep(const Story &story)
{
    std::vector<QBitArray> wanted(story.steps.size());
    QBitArray asked(story.keys.size());
    std::vector<bool> seen(story.events.size());
    for (qsizetype step = story.steps.size() - 1; step >= 0; --step) {
        for (std::vector<const StoryLink *> waiting{&story.steps[step].forced}; !waiting.empty();) {
            const StoryLink *link = waiting.back();
            waiting.pop_back();
            if (link->to != StoryLink::To::Event || seen[link->index])
                continue;
            seen[link->index] = true;
            for (const StoryOption &option : story.events[link->index].options) {
                if (option.lock.key >= 0)
                    asked.setBit(option.lock.key);
                waiting.insert(waiting.end(), {&option.success.next, &option.failure.next});
            }
        }
        wanted[step] = asked;
    }
    return wanted;
}

double chanceOfMove(const Story &story, const Position &position, Move move, const Player &player)
{
    if (position.at != Position::At::Event)
        return move.passed ? 1 : 0;
    const QList<StoryOption> &options = story.events[position.index].options;
    const auto open = std::ranges::count_if(options, [&](const StoryOption &o) { return isOpen(o.lock, position); });
    const std::optional<Quantity> stat = options[move.option].stat;
    const double toPass =
        stat ? chanceToPass(player.sheet[*stat] + heldBonus(story, position, *stat), player.threat) : 1;
    return (move.passed ? toPass : 1 - toPass) / double(open);
}

} // namespace

Adjacency StateGraph::successors() const
{
    Adjacency adjacency(states.size());
    for (size_t state = 0; state < states.size(); ++state) {
        for (const Transition &transition : states[state].transitions)
            adjacency[state].push_back(transition.to);
    }
    return adjacency;
}

QList<Move> StateGraph::movesTo(int state) const
{
    QList<Move> moves;
    for (; state > 0; state = states[state].parent)
        moves.prepend(states[state].arrival);
    return moves;
}

std::vector<bool> StateGraph::canComeTo(const std::function<bool(const State &)> &isGoal,
                                        const std::function<bool(const State &, const Transition &)> &allowed) const
{
    Adjacency before(states.size());
    std::vector<bool> can(states.size());
    std::vector<int> waiting;
    for (int state = 0; state < int(states.size()); ++state) {
        for (const Transition &transition : states[state].transitions) {
            if (!allowed || allowed(states[state], transition))
                before[transition.to].push_back(state);
        }
        if (isGoal(states[state])) {
            can[state] = true;
            waiting.push_back(state);
        }
    }
    while (!waiting.empty()) {
        const int state = waiting.back();
        waiting.pop_back();
        for (const int earlier : before[state]) {
            if (!can[earlier])
                waiting.push_back(earlier);
            can[earlier] = true;
        }
    }
    return can;
}

StateGraph exploreStory(const Story &story, const Player *player, const Progress &progress)
{
    const std::vector<QBitArray> wanted = player ? keysWantedFromStep(story) : std::vector<QBitArray>();
    StateGraph graph;
    graph.states.push_back({startAt(story, 0, player, graph.opening)});
    QHash<Position, int> known{{graph.states.front().position, 0}};

    for (int from = 0; from < int(graph.states.size()) && !graph.cutShort; ++from) {
        const Position position = graph.states[from].position;
        for (const Move move : movesAt(story, position)) {
            Transition transition{move, 0, player ? chanceOfMove(story, position, move, *player) : 0};
            if (player && transition.chance <= 0)
                continue;
            if (const StoryLink *link = linkOf(story, position, move); link && link->to == StoryLink::To::Broken)
                graph.hasBrokenLink = true;
            Position next = position;
            resolveMove(story, next, move, transition.effects);
            leaveAfterMove(story, next, move, transition.effects);
            if (player && next.at == Position::At::Step)
                next.keys &= wanted[next.step];

            transition.to = known.value(next, int(graph.states.size()));
            if (transition.to == int(graph.states.size())) {
                known.insert(next, transition.to);
                graph.states.push_back({next, from, move});
            }
            graph.states[from].transitions.push_back(std::move(transition));
        }
        graph.cutShort = graph.states.size() > mostStates || isCancelled(progress);
    }
    return graph;
}

} // namespace itomaki
