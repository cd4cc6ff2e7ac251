#pragma once

#include "core/story/stategraph.h"

namespace itomaki {

/// For each state, the chance that play comes to rest there: at an ending, at a dead end, or, for one state of
/// each circle with no way out, in that circle. Loops are solved, not sampled. Empty if that would take too long.
std::optional<std::vector<double>> restingChances(const StateGraph &graph, const Progress &progress = {});

} // namespace itomaki
