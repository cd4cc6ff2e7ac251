#include "core/story/reach.h"

#include "core/story/stategraph.h"

#include <algorithm>

namespace itomaki {
namespace {

QList<int> indicesOfBits(int bits)
{
    QList<int> indices;
    for (int index = 0; bits >> index != 0; ++index) {
        if (bits & (1 << index))
            indices.append(index);
    }
    return indices;
}

QList<QStringList> endlessLoopsIn(const Story &story, const StateGraph &graph)
{
    const Components components = stronglyConnected(graph.successors());
    QList<QStringList> loops;
    QSet<QString> reported;
    for (std::vector<int> members : components.members) {
        const auto isTrapped = [&](int member) {
            const StateGraph::State &state = graph.states[member];
            const auto staysIn = [&](const Transition &t) { return components.of[t.to] == components.of[member]; };
            // That an event which ends the mystery still triggers another is only our assumption.
            return !state.position.closing && !state.transitions.empty()
                && std::ranges::all_of(state.transitions, staysIn);
        };
        if (!std::ranges::all_of(members, isTrapped))
            continue;
        // One circle of files is met again with every other ending and hand of cards.
        std::ranges::sort(members);
        QStringList files;
        for (const int member : members)
            files.append(story.events[graph.states[member].position.index].file);
        files.removeDuplicates();
        if (std::ranges::none_of(files, [&](const QString &file) { return reported.contains(file); }))
            loops.append(files);
        reported.unite({files.cbegin(), files.cend()});
    }
    return loops;
}

} // namespace

Reach analyseReach(const Item &item)
{
    const Story story = compileStory(item);
    return analyseReach(story, exploreStory(story));
}

Reach analyseReach(const Story &story, const StateGraph &graph)
{
    int steps = 0;
    int endings = 0;
    int cards = 0;
    for (const StateGraph::State &state : graph.states) {
        const Position &position = state.position;
        cards |= position.cards;
        if (position.at == Position::At::Step) {
            steps |= 1 << story.steps[position.step].index;
        } else if (position.at == Position::At::End && story.isMystery) {
            endings |= 1 << position.ending;
        } else if (position.at == Position::At::Event) {
            // A card that the last move grants is gone again by the next position.
            for (const Transition &transition : state.transitions)
                cards |=
                    story.events[position.index].options[transition.move.option].outcome(transition.move.passed).cards;
        }
    }
    return {indicesOfBits(steps), indicesOfBits(endings), indicesOfBits(cards), endlessLoopsIn(story, graph),
            !graph.hasBrokenLink && !graph.cutShort};
}

} // namespace itomaki
