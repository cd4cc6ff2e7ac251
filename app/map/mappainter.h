#pragma once

#include "app/common/trails.h"
#include "core/images/palette.h"
#include "core/story/storymap.h"

#include <QPainterPath>

namespace itomaki {

/// A map with the costly parts of its picture, which any thread can prepare.
struct MapDrawing
{
    StoryMap map;
    QList<QImage> thumbnails;  ///< By node.
    QList<QPainterPath> paths; ///< By edge.
};

MapDrawing prepareMap(const Item &item, const Palette &palette, const Progress &progress = {});

/// Paints in the diagram's own coordinates.
class MapPainter
{
public:
    MapPainter(QPainter &painter, const MapDrawing &drawing, const Trails &trails, const QPalette &palette);

    /// Leaves out what lies outside `exposed`.
    void paint(const QRectF &exposed, int selected = -1);

private:
    bool isOnRoute(const MapEdge &edge) const;
    QPen penOf(const MapEdge &edge) const;
    void paintEdge(int index);
    void paintLabel(int index);
    void paintNode(int index, bool selected);
    void paintThumbnail(int index, const QRectF &rect);
    void paintBadge(const QRectF &box, const QString &text, const QColor &fill, const QColor &ink);
    void paintText(const QRectF &rect, const QString &text, const QColor &colour, bool bold = false, int size = 11);

    QPainter &m_painter;
    const MapDrawing &m_drawing;
    const Trails &m_trails;
    const QPalette &m_palette;
    QColor m_quiet;
    QColor m_alarm;
    QColor m_route;
    QColor m_loop;
    bool m_legible; ///< Zoomed in far enough for text to be worth its time.
};

} // namespace itomaki
