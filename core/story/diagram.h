#pragma once

#include "core/story/layering.h"

#include <QPolygonF>
#include <QRectF>

namespace itomaki {

struct Diagram
{
    QList<QRectF> boxes;
    QList<QRectF> labels; ///< By arrow, like the lines.
    /// From the edge of one box to the edge of the other. A line runs upright through each row, so that it is
    /// clear of every other box and label, and changes its column only between rows.
    QList<QPolygonF> lines;
    QRectF bounds;

    bool operator==(const Diagram &) const = default;
};

/// Lays a graph out from top to bottom. The result depends on nothing but the arguments.
Diagram layOutDiagram(const QList<QSizeF> &boxes, const QList<Arrow> &arrows);

} // namespace itomaki
