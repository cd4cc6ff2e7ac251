#pragma once

#include "core/images/palette.h"
#include "core/story/storymap.h"

#include <QPainterPath>

namespace itomaki {

constexpr int mapThumbnailSide = 44;
constexpr double mapArrowLength = 8;
constexpr double mapPortRadius = 6;

/// What is at a point of the map.
struct MapSpot
{
    int node = -1;
    int option = -1; ///< Its column of an event's card.
    int port = -1;   ///< Also for the step or the line that belongs to it.
    int edge = -1;
    bool isHead = false; ///< Of an edge that is a link.

    bool operator==(const MapSpot &) const = default;
};

/// A map with the costly parts of its picture, which any thread can prepare.
struct MapDrawing
{
    StoryMap map;
    QList<QImage> thumbnails;  ///< By node.
    QList<QPainterPath> paths; ///< By edge.

    /// Ports and arrows are also hit from `reach` away.
    MapSpot spotAt(QPointF point, double reach) const;
};

MapDrawing prepareMap(const Item &item, const Palette &palette, double room, const Progress &progress = {});
/// Which way a line is going as it arrives: 1 down, -1 up.
double headingOf(const QPolygonF &line);
/// The curve stops short of its end, where the head goes.
QPainterPath curveThrough(QPolygonF line);

} // namespace itomaki
