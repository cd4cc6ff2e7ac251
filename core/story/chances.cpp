#include "core/story/chances.h"

#include <map>
#include <set>

namespace itomaki {
namespace {

constexpr qint64 mostRewirings = 30'000'000;

/// Takes states out of the graph one by one, passing on their chance and joining what led to them to what they
/// led to. Nothing is ever subtracted, so a loop that is very rarely left loses no precision.
class Elimination
{
public:
    explicit Elimination(const StateGraph &graph) : m_nodes(graph.states.size())
    {
        m_nodes.front().chance = 1;
        for (int from = 0; from < int(m_nodes.size()); ++from) {
            for (const Transition &transition : graph.states[from].transitions)
                join(from, transition.to, transition.chance);
        }
        for (int node = 0; node < int(m_nodes.size()); ++node)
            schedule(node);
    }

    std::optional<std::vector<double>> solve(const Progress &progress)
    {
        for (qint64 work = 0; !m_queue.empty();) {
            const auto [cost, node] = m_queue.extract(m_queue.begin()).value();
            work += cost;
            if (work > mostRewirings || isCancelled(progress))
                return std::nullopt;
            eliminate(node);
        }
        std::vector<double> chances;
        chances.reserve(m_nodes.size());
        for (const Node &node : m_nodes)
            chances.push_back(node.chance);
        return chances;
    }

private:
    struct Node
    {
        double chance = 0;
        std::map<int, double> exits; ///< Without the way back to itself, which only delays.
        std::set<int> entries;
        qint64 cost = 0;
    };

    void join(int from, int to, double chance)
    {
        if (from == to)
            return;
        m_nodes[from].exits[to] += chance;
        m_nodes[to].entries.insert(from);
    }

    // The cheapest state goes first. Without loops that is story order, and costs nothing.
    void schedule(int index)
    {
        Node &node = m_nodes[index];
        m_queue.erase({node.cost, index});
        node.cost = qint64(node.entries.size()) * qint64(node.exits.size());
        if (!node.exits.empty())
            m_queue.insert({node.cost, index});
    }

    void eliminate(int index)
    {
        Node node = std::exchange(m_nodes[index], {});
        double total = 0;
        for (const auto &[to, chance] : node.exits)
            total += chance;
        for (auto &[to, share] : node.exits) {
            // A way out can be too unlikely for a double, and is still taken in the end.
            share = total > 0 ? share / total : 1 / double(node.exits.size());
            m_nodes[to].chance += node.chance * share;
            m_nodes[to].entries.erase(index);
        }
        for (const int from : node.entries) {
            const double chance = m_nodes[from].exits.extract(index).mapped();
            for (const auto &[to, share] : node.exits)
                join(from, to, chance * share);
            schedule(from);
        }
        for (const auto &[to, share] : node.exits)
            schedule(to);
    }

    std::vector<Node> m_nodes;
    std::set<std::pair<qint64, int>> m_queue;
};

} // namespace

std::optional<std::vector<double>> restingChances(const StateGraph &graph, const Progress &progress)
{
    return Elimination(graph).solve(progress);
}

} // namespace itomaki
