#pragma once

#include <vector>

namespace itomaki {

/// For each node, the nodes that it leads to.
using Adjacency = std::vector<std::vector<int>>;

/// The largest groups of nodes that all lead to each other. A group comes after every group that it leads to.
struct Components
{
    std::vector<std::vector<int>> members;
    std::vector<int> of; ///< By node.
};

/// Linear, and without recursion.
Components stronglyConnected(const Adjacency &successors);

} // namespace itomaki
