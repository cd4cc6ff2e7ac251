#include "core/story/graph.h"

#include <algorithm>

namespace itomaki {

// Tarjan's algorithm, with its call stack in `path`.
Components stronglyConnected(const Adjacency &successors)
{
    const int count = int(successors.size());
    Components components{{}, std::vector<int>(count, -1)};
    std::vector<int> order(count, -1);
    std::vector<int> lowest(count);
    std::vector<size_t> nextEdge(count);
    std::vector<int> path;
    std::vector<int> open;
    int visited = 0;
    const auto enter = [&](int node) {
        order[node] = lowest[node] = visited++;
        path.push_back(node);
        open.push_back(node);
    };

    for (int root = 0; root < count; ++root) {
        if (order[root] < 0)
            enter(root);
        while (!path.empty()) {
            const int node = path.back();
            if (nextEdge[node] < successors[node].size()) {
                const int next = successors[node][nextEdge[node]++];
                if (order[next] < 0)
                    enter(next);
                else if (components.of[next] < 0)
                    lowest[node] = std::min(lowest[node], order[next]);
                continue;
            }
            path.pop_back();
            if (!path.empty())
                lowest[path.back()] = std::min(lowest[path.back()], lowest[node]);
            if (lowest[node] != order[node])
                continue;
            std::vector<int> &members = components.members.emplace_back();
            while (components.of[node] < 0) {
                members.push_back(open.back());
                components.of[open.back()] = int(components.members.size()) - 1;
                open.pop_back();
            }
        }
    }
    return components;
}

} // namespace itomaki
