#pragma once

#include <QRect>

#include <vector>

namespace itomaki {

/// Spreads from a point to its four neighbours and on, inside `area`, for as long as `enter(x, y)` says so. That has to
/// refuse a point that it has let in before.
template <typename Enter>
void flood(const QRect &area, QPoint start, Enter enter)
{
    std::vector<QPoint> open;
    const auto reach = [&](int x, int y) {
        if (x >= area.left() && x <= area.right() && y >= area.top() && y <= area.bottom() && enter(x, y))
            open.emplace_back(x, y);
    };
    reach(start.x(), start.y());
    while (!open.empty()) {
        const QPoint from = open.back();
        open.pop_back();
        reach(from.x() - 1, from.y());
        reach(from.x() + 1, from.y());
        reach(from.x(), from.y() - 1);
        reach(from.x(), from.y() + 1);
    }
}

} // namespace itomaki
