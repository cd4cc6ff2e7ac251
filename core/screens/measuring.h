#pragma once

#include "core/screens/layoutfile.h"

#include <QImage>

/// Holding our boxes against a screenshot of the game.
namespace itomaki {

/// A box that is held by all its edges moves whole.
constexpr Qt::Edges allEdges = Qt::LeftEdge | Qt::TopEdge | Qt::RightEdge | Qt::BottomEdge;

/// A first frame for the 512x288 panel: its size from how large the screenshot's pixels are, its place the top left
/// of what is not border.
QRect guessPanel(const QImage &screenshot);

/// A frame of the panel's shape, as near to that corner and width as the screenshot allows.
QRect panelFrame(QPoint corner, int width, QSize screenshot);

/// The edges that a point is within `reach` of, or all four if it is further inside; none if it is outside.
Qt::Edges edgesAt(const QRect &rect, QPointF point, double reach);
/// With those edges moved, staying within the bounds and never turning inside out.
QRect dragged(const QRect &rect, Qt::Edges edges, QPoint by, QSize bounds);
/// The panel's frame after a drag, which keeps the panel's shape.
QRect draggedPanel(const QRect &frame, Qt::Edges edges, QPoint by, QSize screenshot);

/// The region as the author has measured it. Its room for text follows its size.
Region measuredAt(const Region &region, const QRect &rect);

} // namespace itomaki
