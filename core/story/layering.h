#pragma once

#include "core/story/graph.h"

#include <QList>
#include <QSizeF>

namespace itomaki {

struct Arrow
{
    int from = 0;
    int to = 0;
    QSizeF label{0, 0};
    double tail = 0;         ///< Where it leaves its box on the way down, from the middle.
    bool hasOwnHead = false; ///< It arrives apart from all others.
};

/// A graph in rows, in which every strand joins two neighbouring rows. The even rows hold the boxes and the odd
/// ones the labels; an arrow that is longer passes the rows between through waypoints.
struct Layering
{
    struct Cell
    {
        int row = 0;
        QSizeF size{0, 0};
        bool isWaypoint = false;
        std::vector<int> above;
        std::vector<int> below;
    };

    /// The boxes, then each arrow's label, then the waypoints.
    std::vector<Cell> cells;
    std::vector<std::vector<int>> rows; ///< From left to right.
    /// By arrow: the cells that it passes, from its start to its end.
    std::vector<std::vector<int>> courses;
};

/// Arrows point down, except those that close a loop. Earlier boxes are the likelier to be on top.
Layering layerGraph(const QList<QSizeF> &boxes, const QList<Arrow> &arrows);

/// Reorders the rows so that few strands cross.
void untangle(Layering &layering);
qint64 countCrossings(const Layering &layering);

} // namespace itomaki
