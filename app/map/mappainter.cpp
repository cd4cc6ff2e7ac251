#include "app/map/mappainter.h"

#include "app/widgets/icons.h"
#include "core/base/tr.h"

#include <QPainter>

#include <algorithm>

namespace itomaki {
namespace {

constexpr int thumbnailSide = 44;
constexpr double arrowLength = 7;

QImage thumbnailOf(const MapNode &node, const Palette &palette)
{
    const QImage picture = node.picture ? node.picture->picture() : QImage();
    if (picture.isNull())
        return {};
    const int side = std::min(picture.width(), picture.height());
    // Twice the size, to stay sharp when zoomed in and on dense displays.
    return inPalette(picture.copy((picture.width() - side) / 2, (picture.height() - side) / 2, side, side), palette)
        .scaled(2 * thumbnailSide, 2 * thumbnailSide, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

/// Which way a line is going as it arrives: 1 down, -1 up.
double headingOf(const QPolygonF &line)
{
    return line.last().y() > line[line.size() - 2].y() ? 1 : -1;
}

QPainterPath curveThrough(QPolygonF line)
{
    line.last().ry() -= headingOf(line) * (arrowLength - 1);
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

QString iconNameOf(MapNode::Kind kind)
{
    static const QStringList names{"intro", "step", "event", "enemy", "ending", "error"};
    return names[int(kind)];
}

QColor blended(const QColor &a, const QColor &b, float share)
{
    const auto mix = [share](float x, float y) { return x + (y - x) * share; };
    return QColor::fromRgbF(mix(a.redF(), b.redF()), mix(a.greenF(), b.greenF()), mix(a.blueF(), b.blueF()));
}

} // namespace

MapDrawing prepareMap(const Item &item, const Palette &palette, const Progress &progress)
{
    MapDrawing drawing{buildMap(item, progress)};
    for (const MapNode &node : std::as_const(drawing.map.nodes))
        drawing.thumbnails.append(thumbnailOf(node, palette));
    for (const QPolygonF &line : std::as_const(drawing.map.diagram.lines))
        drawing.paths.append(curveThrough(line));
    return drawing;
}

MapPainter::MapPainter(QPainter &painter, const MapDrawing &drawing, const Trails &trails, const QPalette &palette)
    : m_painter(painter)
    , m_drawing(drawing)
    , m_trails(trails)
    , m_palette(palette)
    , m_quiet(blended(palette.color(QPalette::Text), palette.color(QPalette::Base), 0.4F))
    , m_legible(painter.worldTransform().m11() >= 0.4)
{
    // A palette has no colours with these meanings, so each has a shade for light and one for dark.
    const bool dark = palette.color(QPalette::Base).lightness() < 128;
    m_alarm = QColor(dark ? 0xFF7B72 : 0xC62828);
    m_route = QColor(dark ? 0x56D364 : 0x1B7F3B);
    m_loop = QColor(dark ? 0xF0B050 : 0xA85F00);
}

void MapPainter::paint(const QRectF &exposed, int selected)
{
    const StoryMap &map = m_drawing.map;
    const QRectF near = exposed.adjusted(-16, -16, 16, 16);
    m_painter.fillRect(near, m_palette.base());
    m_painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    // The route goes on top, since edges share their trunks.
    for (const bool onRoute : {false, true}) {
        for (int edge = 0; edge < map.edges.size(); ++edge) {
            if (near.intersects(m_drawing.paths[edge].controlPointRect().adjusted(-1, -1, 1, 1))
                && isOnRoute(map.edges[edge]) == onRoute)
                paintEdge(edge);
        }
    }
    for (int edge = 0; m_legible && edge < map.edges.size(); ++edge) {
        if (near.intersects(map.diagram.labels[edge]))
            paintLabel(edge);
    }
    for (int node = 0; node < map.nodes.size(); ++node) {
        if (near.intersects(map.diagram.boxes[node]))
            paintNode(node, node == selected);
    }
}

bool MapPainter::isOnRoute(const MapEdge &edge) const
{
    return m_trails.route().has(m_drawing.map.nodes[edge.from].address, m_drawing.map.nodes[edge.to].address);
}

QPen MapPainter::penOf(const MapEdge &edge) const
{
    if (isOnRoute(edge))
        return {m_route, 3.5};
    const Qt::PenStyle style = edge.reachable || !m_legible ? Qt::SolidLine : Qt::DashLine;
    if (m_drawing.map.nodes[edge.to].kind == MapNode::Kind::Missing)
        return {m_alarm, 2, style};
    if (edge.closesLoop)
        return {m_loop, 2, style};
    return {m_quiet, 1, style};
}

void MapPainter::paintEdge(int index)
{
    QPen pen = penOf(m_drawing.map.edges[index]);
    // Far out, a line would otherwise fade to nothing.
    pen.setCosmetic(!m_legible);
    m_painter.strokePath(m_drawing.paths[index], pen);
    const QPolygonF &line = m_drawing.map.diagram.lines[index];
    const QPointF base = line.last() - QPointF(0, headingOf(line) * arrowLength);
    const QPointF half(3 + pen.widthF(), 0);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(pen.color());
    m_painter.drawPolygon(QPolygonF({line.last(), base - half, base + half}));
}

void MapPainter::paintLabel(int index)
{
    const MapEdge &edge = m_drawing.map.edges[index];
    const Address &from = m_drawing.map.nodes[edge.from].address;
    const QRectF rect = m_drawing.map.diagram.labels[index];
    m_painter.setPen(edge.closesLoop ? QPen(m_loop) : QPen(Qt::NoPen));
    m_painter.setBrush(blended(m_palette.color(QPalette::Base), m_palette.color(QPalette::Text), 0.06F));
    m_painter.drawRoundedRect(rect, 4, 4);

    const bool marks = !m_trails.allRuns().isEmpty();
    QRectF row(rect.topLeft() + QPointF(0, 2), mapLabelLine);
    for (const LabelLine &line : edge.label) {
        const bool remark = line.moves.isEmpty();
        const bool taken = isOnRoute(edge)
            && std::ranges::any_of(line.moves, [&](Move move) { return m_trails.route().has(from, move); });
        if (marks && !remark) {
            const bool played =
                std::ranges::all_of(line.moves, [&](Move m) { return m_trails.allRuns().has(from, m); });
            m_painter.setPen(played ? m_route : m_quiet);
            m_painter.setBrush(played ? QBrush(m_route) : QBrush());
            m_painter.drawEllipse(QPointF(row.left() + 8, row.center().y()), 3, 3);
        }
        paintText(row.adjusted((marks ? 15 : 5) + (remark ? 14 : 0), 0, -3, 0), line.text,
                  remark ? m_quiet : m_palette.color(QPalette::Text), taken);
        row.translate(0, row.height());
    }
}

void MapPainter::paintNode(int index, bool selected)
{
    const MapNode &node = m_drawing.map.nodes[index];
    const QRectF box = m_drawing.map.diagram.boxes[index];
    const QColor base = m_palette.color(QPalette::Base);
    const bool faulty = node.fault != MapNode::Fault::None;
    const bool unreachable = node.fault == MapNode::Fault::Unreachable;
    const QColor faultColour = unreachable ? m_loop : m_alarm;
    // The steps and endings are the story's spine, and are tinted and squarer than what hangs from them.
    const bool spine = node.kind != MapNode::Kind::Event && node.kind != MapNode::Kind::Enemy;
    const double radius = spine ? 2 : 8;

    if (selected) {
        m_painter.setPen({m_palette.highlight(), 3});
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRoundedRect(box.adjusted(-4, -4, 4, 4), radius + 3, radius + 3);
    }
    m_painter.setPen(faulty ? QPen(faultColour, 2, unreachable ? Qt::DashLine : Qt::SolidLine)
                         : m_trails.route().has(node.address) ? QPen(m_route, 3)
                                                              : QPen(m_quiet, 1));
    m_painter.setBrush(faulty ? blended(base, faultColour, 0.12F)
                              : blended(base, m_palette.color(QPalette::Highlight), spine ? 0.16F : 0));
    m_painter.drawRoundedRect(box, radius, radius);
    paintThumbnail(index, {box.topLeft() + QPointF(4, 4), QSizeF(thumbnailSide, thumbnailSide)});
    if (!m_legible) {
        // From afar, one large line still tells the cards apart.
        if (m_painter.worldTransform().m11() >= 0.15) {
            paintText(box.adjusted(m_drawing.thumbnails[index].isNull() ? 8 : thumbnailSide + 8, 0, 0, 0),
                      spine ? node.caption : node.title, m_palette.color(QPalette::Text), false, 28);
        }
        return;
    }

    const QRectF text = box.adjusted(thumbnailSide + 11, 8, -5, 0);
    paintText({text.topLeft(), QSizeF(text.width(), 16)}, node.caption, m_quiet);
    paintText(text.adjusted(0, 16, 0, -9), node.title, m_palette.color(QPalette::Text), true);
    if (faulty)
        paintBadge(box, faultLabel(node.fault), faultColour, base);
    else if (node.address == m_trails.here())
        paintBadge(box, Tr::tr("Playing"), m_route, base);
    else if (!m_trails.allRuns().isEmpty() && !m_trails.allRuns().has(node.address))
        paintBadge(box, Tr::tr("Not played"), m_quiet, base);
}

void MapPainter::paintThumbnail(int index, const QRectF &rect)
{
    if (const QImage &thumbnail = m_drawing.thumbnails[index]; !thumbnail.isNull())
        m_painter.drawImage(rect, thumbnail);
    else if (m_legible)
        icon(iconNameOf(m_drawing.map.nodes[index].kind)).paint(&m_painter, rect.toRect().adjusted(6, 6, -6, -6));
}

void MapPainter::paintBadge(const QRectF &box, const QString &text, const QColor &fill, const QColor &ink)
{
    constexpr int size = 10;
    QFont font = m_painter.font();
    font.setPixelSize(size);
    font.setBold(true);
    const double width = QFontMetricsF(font).horizontalAdvance(text) + 11;
    const QRectF badge(box.right() - width - 3, box.top() + 3, width, 14);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(fill);
    m_painter.drawRoundedRect(badge, 7, 7);
    paintText(badge.adjusted(5, 0, 0, 0), text, ink, true, size);
}

void MapPainter::paintText(const QRectF &rect, const QString &text, const QColor &colour, bool bold, int size)
{
    // In pixels, since the boxes have one size whatever the system's font.
    QFont font = m_painter.font();
    font.setPixelSize(size);
    font.setBold(bold);
    m_painter.setFont(font);
    m_painter.setPen(colour);
    m_painter.drawText(rect, Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip,
                       QFontMetricsF(font).elidedText(text.left(100), Qt::ElideRight, rect.width()));
}

} // namespace itomaki
