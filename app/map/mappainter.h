#pragma once

#include "app/map/mapdrawing.h"
#include "app/session/trails.h"

namespace itomaki {

/// What the author is doing on the map.
struct MapMarks
{
    int selected = -1;
    Address selectedLink;
    MapSpot hovered;
    std::optional<QLineF> dragged; ///< A link on its way.
    bool isRefused = false;
};

/// Paints in the diagram's own coordinates, on any thread.
class MapPainter
{
public:
    MapPainter(QPainter &painter, const MapDrawing &drawing, const Tracks &tracks, const QPalette &palette);

    /// Leaves out what lies outside `exposed`.
    void paint(const QRectF &exposed, const MapMarks &marks = {});

private:
    bool isOnRoute(const MapEdge &edge) const;
    QPen penOf(const MapEdge &edge) const;
    void paintEdge(int index, const QRectF &near, bool lit);
    void paintArrow(const QPainterPath &path, const QPolygonF &line, const QPen &pen);
    void paintKeyLine(const KeyLine &line);
    void paintOptions(int index);
    void paintOptionLine(const QRectF &rect, const QString &iconName, const QString &text, const QColor &colour);
    void paintIcon(const QRectF &rect, const QString &name);
    void paintPorts(int index, int hovered);
    void paintLabel(int index);
    void paintNode(int index, const std::optional<QColor> &ring);
    void paintThumbnail(int index, const QRectF &rect);
    void paintBadge(const QRectF &box, const QString &text, const QColor &fill, const QColor &ink);
    void paintText(const QRectF &rect, const QString &text, const QColor &colour, bool bold = false, int size = 11);

    QPainter &m_painter;
    const MapDrawing &m_drawing;
    const Tracks &m_tracks;
    const QPalette &m_palette;
    QColor m_quiet;
    QColor m_alarm;
    QColor m_route;
    QColor m_loop;
    QColor m_card;
    bool m_legible; ///< Zoomed in far enough for text to be worth its time.
    bool m_sketchy; ///< So far out on so large a map that smooth lines would take seconds.
    QHash<std::pair<QString, int>, QImage> m_icons;
};

/// The whole map, at twice its size as far as the limits of a picture allow. Null if it is empty.
QImage pictureOfMap(const MapDrawing &drawing, const Tracks &tracks, const QPalette &palette, const QFont &font);

} // namespace itomaki
