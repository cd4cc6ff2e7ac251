#pragma once

#include "core/story/stategraph.h"

namespace itomaki {

/// How far a quantity can have moved when the mystery ends. A side is empty where a loop can push it without limit.
struct Extremes
{
    Quantity quantity = Quantity::Stamina;
    std::optional<qint64> best;
    std::optional<qint64> worst;
};

/// For stamina, reason and doom, over all routes that end. Empty if none does.
QList<Extremes> findExtremes(const StateGraph &graph, const Progress &progress = {});

} // namespace itomaki
