#include "app/map/mapdrawing.h"

namespace itomaki {
namespace {

QImage thumbnailOf(const MapNode &node, const Palette &palette)
{
    const QImage picture = node.picture ? node.picture->picture() : QImage();
    if (picture.isNull())
        return {};
    const int side = std::min(picture.width(), picture.height());
    // Twice the size, to stay sharp when zoomed in and on dense displays.
    return inPalette(picture.copy((picture.width() - side) / 2, (picture.height() - side) / 2, side, side), palette)
        .scaled(2 * mapThumbnailSide, 2 * mapThumbnailSide, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

MapSpot spotOnCard(const StoryMap &map, int index, QPointF point, double reach)
{
    const MapNode &node = map.nodes[index];
    const QRectF box = map.diagram.boxes[index];
    for (int port = 0; port < node.ports.size(); ++port) {
        const Move move = node.ports[port].move;
        const int option = node.options.isEmpty() ? -1 : move.option;
        const QRectF own =
            option < 0 ? box : optionLineRect(box, option, int(node.options.size()), outcomeLine(move.passed));
        if (own.contains(point) || QLineF(point, portPoint(box, node.ports[port])).length() <= mapPortRadius + reach)
            return {index, option, port};
    }
    for (int option = 0; option < node.options.size(); ++option) {
        if (optionRect(box, option, int(node.options.size())).contains(point))
            return {index, option};
    }
    return {box.contains(point) ? index : -1};
}

} // namespace

MapSpot MapDrawing::spotAt(QPointF point, double reach) const
{
    for (int edge = 0; edge < map.edges.size(); ++edge) {
        const QPolygonF &line = map.diagram.lines[edge];
        const QPointF head = line.last() - QPointF(0, headingOf(line) * mapArrowLength * 0.75);
        if (!map.edges[edge].link.isNull() && QLineF(point, head).length() <= mapArrowLength / 2 + reach)
            return {.edge = edge, .isHead = true};
    }
    for (int node = 0; node < map.nodes.size(); ++node) {
        if (const MapSpot spot = spotOnCard(map, node, point, reach); spot.node >= 0)
            return spot;
    }
    QPainterPathStroker stroker;
    stroker.setWidth(2 * reach);
    MapSpot found;
    for (int edge = 0; edge < map.edges.size(); ++edge) {
        const bool isNear = paths[edge].controlPointRect().adjusted(-reach, -reach, reach, reach).contains(point);
        // Where edges share a trunk, one that can be edited wins.
        const bool wins = found.edge < 0 || !map.edges[edge].link.isNull();
        if (wins
            && (map.diagram.labels[edge].contains(point)
                || (isNear && stroker.createStroke(paths[edge]).contains(point))))
            found.edge = edge;
    }
    return found;
}

MapDrawing prepareMap(const Item &item, const Palette &palette, double room, const Progress &progress)
{
    MapDrawing drawing{buildMap(item, progress, room)};
    QHash<const void *, QImage> made;
    for (const MapNode &node : std::as_const(drawing.map.nodes)) {
        if (isCancelled(progress))
            return {};
        const void *picture = node.picture ? node.picture->contentId() : nullptr;
        if (!made.contains(picture))
            made.insert(picture, thumbnailOf(node, palette));
        drawing.thumbnails.append(made[picture]);
    }
    for (const QPolygonF &line : std::as_const(drawing.map.diagram.lines))
        drawing.paths.append(curveThrough(line));
    return drawing;
}

double headingOf(const QPolygonF &line)
{
    return line.last().y() > line[line.size() - 2].y() ? 1 : -1;
}

QPainterPath curveThrough(QPolygonF line)
{
    line.last().ry() -= headingOf(line) * (mapArrowLength - 1);
    QPainterPath path(line.first());
    for (qsizetype index = 1; index < line.size(); ++index) {
        const QPointF from = line[index - 1];
        const QPointF to = line[index];
        const double middle = (from.y() + to.y()) / 2;
        if (from.x() == to.x())
            path.lineTo(to);
        else
            path.cubicTo({from.x(), middle}, {to.x(), middle}, to);
    }
    return path;
}

} // namespace itomaki
