#pragma once

#include "core/screens/layoutfile.h"

#include <QImage>
#include <optional>

/// Holding our boxes against a screenshot of the game.
namespace itomaki {

/// A box that is held by all its edges moves whole.
constexpr Qt::Edges allEdges = Qt::LeftEdge | Qt::TopEdge | Qt::RightEdge | Qt::BottomEdge;

/// Where the 512x288 panel is in a screenshot of the game's whole window, which may be stretched, have black bars or
/// have the system's frame around it. The panel's left edge is outside the window. Nothing unless the screenshot's
/// pixels agree.
std::optional<QRect> findPanel(const QImage &screenshot);
/// A first frame for any other screenshot: its size from how large the pixels are, its place the top left of what is
/// not border.
QRect guessPanel(const QImage &screenshot);

/// The edges that a point is within `reach` of, or all four if it is further inside; none if it is outside.
Qt::Edges edgesAt(const QRect &rect, QPointF point, double reach);
/// With those edges moved, staying within the bounds and never turning inside out.
QRect dragged(const QRect &rect, Qt::Edges edges, QPoint by, QSize bounds);
/// The panel's frame after a drag, which may take it a little past the screenshot's left edge.
QRect draggedPanel(const QRect &frame, Qt::Edges edges, QPoint by, QSize screenshot);

/// The region where the author has put it. Its room for text follows its size.
Region movedTo(const Region &region, const QRect &rect, bool isMeasured);

} // namespace itomaki
