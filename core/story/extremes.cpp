#include "core/story/extremes.h"

#include <algorithm>
#include <limits>

namespace itomaki {
namespace {

constexpr qint64 noEnding = std::numeric_limits<qint64>::min();

/// The largest `sign` times the change of a quantity on the way to an ending: Bellman and Ford's algorithm,
/// on one group of states at a time so that only loops need a second round.
class LongestRoute
{
public:
    LongestRoute(const StateGraph &graph, Quantity quantity, int sign)
        : m_graph(graph)
        , m_quantity(quantity)
        , m_sign(sign)
        , m_ahead(graph.states.size(), noEnding)
    {}

    std::optional<qint64> find(const Components &components, const Progress &progress)
    {
        if (!std::ranges::all_of(components.members, [&](const auto &members) { return settle(members, progress); }))
            return std::nullopt;
        return m_sign * (m_ahead.front() + weightOf(m_graph.opening));
    }

private:
    qint64 weightOf(const Effects &effects) const
    {
        qint64 weight = 0;
        for (const Effect &effect : effects)
            weight += effect.gain.quantity == m_quantity ? qint64(m_sign) * effect.gain.amount : 0;
        return weight;
    }

    /// What no route can exceed unless it passes a state of the group twice.
    qint64 ceilingOf(const std::vector<int> &members) const
    {
        qint64 inside = 0;
        qint64 beyond = 0;
        for (const int member : members) {
            for (const Transition &transition : m_graph.states[member].transitions) {
                inside += std::max<qint64>(0, weightOf(transition.effects));
                beyond = std::max(beyond, m_ahead[transition.to]);
            }
        }
        return inside + beyond;
    }

    bool improve(int member)
    {
        const StateGraph::State &state = m_graph.states[member];
        qint64 most = state.position.at == Position::At::End ? 0 : m_ahead[member];
        for (const Transition &transition : state.transitions) {
            if (m_ahead[transition.to] != noEnding)
                most = std::max(most, m_ahead[transition.to] + weightOf(transition.effects));
        }
        return std::exchange(m_ahead[member], most) != most;
    }

    /// False if going round once more always gains more.
    bool settle(const std::vector<int> &members, const Progress &progress)
    {
        const qint64 ceiling = ceilingOf(members);
        for (size_t round = 0; round <= members.size() && !isCancelled(progress); ++round) {
            bool improved = false;
            for (const int member : members) {
                improved = improve(member) || improved;
                if (m_ahead[member] > ceiling)
                    return false;
            }
            if (!improved)
                return true;
        }
        return false;
    }

    const StateGraph &m_graph;
    Quantity m_quantity;
    int m_sign;
    std::vector<qint64> m_ahead; ///< By state: the most still to be had.
};

} // namespace

QList<Extremes> findExtremes(const StateGraph &graph, const Progress &progress)
{
    if (std::ranges::none_of(graph.states, [](const auto &state) { return state.position.at == Position::At::End; }))
        return {};
    const Components components = stronglyConnected(graph.successors());
    QList<Extremes> found;
    for (const Quantity quantity : {Quantity::Stamina, Quantity::Reason, Quantity::Doom}) {
        const int good = quantity == Quantity::Doom ? -1 : 1;
        found.append({quantity, LongestRoute(graph, quantity, good).find(components, progress),
                      LongestRoute(graph, quantity, -good).find(components, progress)});
    }
    return found;
}

} // namespace itomaki
