#include "app/map/mappainter.h"

#include "app/widgets/icons.h"
#include "core/base/tr.h"

#include <QPainter>

#include <algorithm>

namespace itomaki {
namespace {

QString iconNameOf(MapNode::Kind kind)
{
    static const QStringList names{"intro", "step", "event", "enemy", "ending", "error"};
    return names[int(kind)];
}

/// On a large map most of an edge is out of sight, and stroking that costs as much as the rest.
QPainterPath piecesIn(const QPainterPath &path, const QRectF &rect)
{
    if (rect.contains(path.controlPointRect()))
        return path;
    QPainterPath pieces;
    for (int next = 1; next < path.elementCount();) {
        const bool curves = path.elementAt(next).isCurveTo();
        const QPointF from = path.elementAt(next - 1);
        next += curves ? 3 : 1;
        const QPointF to = path.elementAt(next - 1);
        if (!rect.intersects(QRectF(from, to).normalized().adjusted(-1, -1, 1, 1)))
            continue;
        if (pieces.isEmpty() || pieces.currentPosition() != from)
            pieces.moveTo(from);
        if (curves)
            pieces.cubicTo(path.elementAt(next - 3), path.elementAt(next - 2), to);
        else
            pieces.lineTo(to);
    }
    return pieces;
}

QColor blended(const QColor &a, const QColor &b, float share)
{
    const auto mix = [share](float x, float y) { return x + (y - x) * share; };
    return QColor::fromRgbF(mix(a.redF(), b.redF()), mix(a.greenF(), b.greenF()), mix(a.blueF(), b.blueF()));
}

} // namespace

MapPainter::MapPainter(QPainter &painter, const MapDrawing &drawing, const Tracks &tracks, const QPalette &palette)
    : m_painter(painter)
    , m_drawing(drawing)
    , m_tracks(tracks)
    , m_palette(palette)
    , m_quiet(blended(palette.color(QPalette::Text), palette.color(QPalette::Base), 0.4F))
    , m_legible(painter.worldTransform().m11() >= 0.4)
    , m_sketchy(!m_legible && drawing.map.edges.size() > 200)
{
    // A palette has no colours with these meanings, so each has a shade for light and one for dark.
    const bool dark = palette.color(QPalette::Base).lightness() < 128;
    m_alarm = QColor(dark ? 0xFF7B72 : 0xC62828);
    m_route = QColor(dark ? 0x56D364 : 0x1B7F3B);
    m_loop = QColor(dark ? 0xF0B050 : 0xA85F00);
    m_card = QColor(dark ? 0x79C0FF : 0x0B5CAD);
}

void MapPainter::paint(const QRectF &exposed, const MapMarks &marks)
{
    const StoryMap &map = m_drawing.map;
    const QRectF near = exposed.adjusted(-16, -16, 16, 16);
    m_painter.fillRect(near, m_palette.base());
    m_painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, !m_sketchy);
    // What stands out goes on top, since edges share their trunks.
    for (const bool onTop : {false, true}) {
        for (int index = 0; index < map.edges.size(); ++index) {
            const MapEdge &edge = map.edges[index];
            const bool lit = !edge.link.isNull() && (edge.link == marks.selectedLink || index == marks.hovered.edge);
            if (near.intersects(m_drawing.paths[index].controlPointRect().adjusted(-1, -1, 1, 1))
                && (lit || isOnRoute(edge)) == onTop)
                paintEdge(index, near, lit);
        }
    }
    for (int edge = 0; m_legible && edge < map.edges.size(); ++edge) {
        if (near.intersects(map.diagram.labels[edge]))
            paintLabel(edge);
    }
    std::ranges::for_each(map.keyLines, std::bind_front(&MapPainter::paintKeyLine, this));
    const QColor dragColour = marks.isRefused ? m_alarm : m_route;
    for (int node = 0; node < map.nodes.size(); ++node) {
        if (!near.intersects(map.diagram.boxes[node]))
            continue;
        if (marks.dragged && node == marks.hovered.node)
            paintNode(node, dragColour);
        else
            paintNode(node,
                      node == marks.selected && marks.selectedLink.isNull()
                          ? std::optional(m_palette.color(QPalette::Highlight))
                          : std::nullopt);
        paintPorts(node, !marks.dragged && node == marks.hovered.node ? marks.hovered.port : -1);
    }
    if (marks.dragged) {
        const QPolygonF line({marks.dragged->p1(), marks.dragged->p2()});
        paintArrow(curveThrough(line), line, {dragColour, 2.5});
    }
}

bool MapPainter::isOnRoute(const MapEdge &edge) const
{
    const MapNode &from = m_drawing.map.nodes[edge.from];
    return m_tracks.route.has(from.address, m_drawing.map.nodes[edge.to].address)
        && (from.options.isEmpty() || m_tracks.route.has(from.address, edge.moves.first()));
}

QPen MapPainter::penOf(const MapEdge &edge) const
{
    if (isOnRoute(edge))
        return {m_route, 3.5};
    if (edge.setsEnding)
        return {m_card, 1.5, Qt::DotLine};
    const Qt::PenStyle style = edge.reachable || !m_legible ? Qt::SolidLine : Qt::DashLine;
    if (m_drawing.map.nodes[edge.to].kind == MapNode::Kind::Missing)
        return {m_alarm, 2, style};
    if (edge.closesLoop)
        return {m_loop, 2, style};
    // What the author has linked is stronger than where the story goes by itself.
    return edge.link.isNull() ? QPen(blended(m_quiet, m_palette.color(QPalette::Base), 0.3F), 1, style)
                              : QPen(m_palette.text(), 1.75, style);
}

void MapPainter::paintEdge(int index, const QRectF &near, bool lit)
{
    const QPen pen = lit ? QPen(m_palette.highlight(), 3.5) : penOf(m_drawing.map.edges[index]);
    // A piece of a broken line would have its dashes elsewhere.
    const QPainterPath &path = m_drawing.paths[index];
    paintArrow(pen.style() == Qt::SolidLine ? piecesIn(path, near) : path, m_drawing.map.diagram.lines[index], pen);
}

void MapPainter::paintArrow(const QPainterPath &path, const QPolygonF &line, const QPen &pen)
{
    QPen stroke = pen;
    // Far out, a line would otherwise fade to nothing.
    stroke.setCosmetic(!m_legible);
    if (m_sketchy && pen.widthF() < 3)
        stroke.setWidth(1);
    m_painter.strokePath(path, stroke);
    const QPointF base = line.last() - QPointF(0, headingOf(line) * mapArrowLength);
    const QPointF half(3 + pen.widthF(), 0);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(pen.color());
    m_painter.drawPolygon(QPolygonF({line.last(), base - half, base + half}));
}

// It runs down the margin and behind the cards, since it is no way that the story takes.
void MapPainter::paintKeyLine(const KeyLine &line)
{
    const StoryMap &map = m_drawing.map;
    const auto sideOf = [&map](int node, int option, int row) {
        const QRectF box = map.diagram.boxes[node];
        return QPointF(box.left(), optionLineRect(box, option, int(map.nodes[node].options.size()), row).center().y());
    };
    const QPointF from = sideOf(line.from, line.move.option, outcomeLine(line.move.passed));
    const QPointF to = sideOf(line.to, line.option, 1);
    const qreal margin = map.diagram.bounds.left() + 8;
    m_painter.setPen({m_card, 1.5, Qt::DashDotLine});
    m_painter.drawPolyline(QPolygonF({from, {margin, from.y()}, {margin, to.y()}, to}));
    constexpr qreal side = 13;
    for (const auto &[end, name] : {std::pair(from, QString("card")), std::pair(to, QString("lock"))}) {
        const QRectF mark(margin - side / 2, end.y() - side / 2, side, side);
        m_painter.fillRect(mark, m_palette.base());
        paintIcon(mark, name);
    }
}

void MapPainter::paintOptions(int index)
{
    const MapNode &node = m_drawing.map.nodes[index];
    const QRectF box = m_drawing.map.diagram.boxes[index];
    const int count = int(node.options.size());
    const QColor ink = m_palette.color(QPalette::Text);
    for (int column = 0; column < count; ++column) {
        const MapOption &option = node.options[column];
        const QRectF rect = optionRect(box, column, count);
        const auto line = [&](int number) { return optionLineRect(box, column, count, number); };
        m_painter.setPen(m_palette.color(QPalette::Mid));
        m_painter.drawLine(rect.topLeft(), rect.topRight());
        if (column > 0)
            m_painter.drawLine(rect.topLeft(), rect.bottomLeft());
        paintText(line(0), option.label, ink, true);
        if (!option.needs.isEmpty()) {
            const QString needs = Tr::tr("needs %1").arg(option.needs);
            paintOptionLine(line(1), "lock", option.test.isEmpty() ? needs : option.test + ", " + needs, m_card);
        } else if (!option.test.isEmpty()) {
            paintOptionLine(line(1), "dice", option.test, ink);
        }
        for (int outcome = 0; outcome < option.outcomes.size(); ++outcome) {
            const MapOutcome &result = option.outcomes[outcome];
            const QColor colour = result.winsCard ? m_card : result.prizes.isEmpty() ? m_quiet : ink;
            // Without a failure, each prize has a line.
            const QStringList prizes =
                option.outcomes.size() > 1 ? QStringList{result.prizes.join(", ")} : result.prizes;
            paintOptionLine(line(outcomeLine(outcome == 0)), outcome == 0 ? QString("ok") : QString("failed"),
                            result.prizes.isEmpty() ? Tr::tr("nothing") : prizes.first(), colour);
            if (prizes.size() > 1)
                paintOptionLine(line(outcomeLine(false)), "ok", prizes.last(), ink);
        }
    }
}

void MapPainter::paintOptionLine(const QRectF &rect, const QString &iconName, const QString &text, const QColor &colour)
{
    constexpr int side = 11;
    const QRectF place(rect.left(), rect.center().y() - side / 2.0, side, side);
    paintIcon(place, iconName);
    paintText(rect.adjusted(side + 3, 0, 0, 0), text, colour);
}

void MapPainter::paintIcon(const QRectF &rect, const QString &name)
{
    const int side = 2 * qRound(rect.width());
    QImage &image = m_icons[{name, side}];
    if (image.isNull())
        image = iconImage(name, {side, side}, m_palette.color(QPalette::WindowText));
    m_painter.drawImage(rect, image);
}

void MapPainter::paintPorts(int index, int hovered)
{
    const MapNode &node = m_drawing.map.nodes[index];
    for (int port = 0; m_legible && port < node.ports.size(); ++port) {
        const Move move = node.ports[port].move;
        const QColor colour = node.options.isEmpty() ? m_quiet : move.passed ? m_route : m_alarm;
        // Once there has been a playtest, the outcomes that it has seen are filled.
        const bool filled = port == hovered || (!node.options.isEmpty() && m_tracks.allRuns.has(node.address, move));
        const double radius = port == hovered ? mapPortRadius + 1 : mapPortRadius - 1.5;
        m_painter.setPen({colour, 2});
        m_painter.setBrush(filled ? colour : m_palette.color(QPalette::Base));
        m_painter.drawEllipse(portPoint(m_drawing.map.diagram.boxes[index], node.ports[port]), radius, radius);
    }
}

void MapPainter::paintLabel(int index)
{
    const MapEdge &edge = m_drawing.map.edges[index];
    const Address &from = m_drawing.map.nodes[edge.from].address;
    const QRectF rect = m_drawing.map.diagram.labels[index];
    m_painter.setPen(edge.closesLoop ? QPen(m_loop) : QPen(Qt::NoPen));
    m_painter.setBrush(blended(m_palette.color(QPalette::Base), m_palette.color(QPalette::Text), 0.06F));
    m_painter.drawRoundedRect(rect, 4, 4);

    const bool marks = !m_tracks.allRuns.isEmpty();
    QRectF row(rect.topLeft() + QPointF(0, 2), mapLabelLine);
    for (const LabelLine &line : edge.label) {
        const bool taken = isOnRoute(edge)
            && std::ranges::any_of(line.moves, [&](Move move) { return m_tracks.route.has(from, move); });
        if (marks) {
            const bool played = std::ranges::all_of(line.moves, [&](Move m) { return m_tracks.allRuns.has(from, m); });
            m_painter.setPen(played ? m_route : m_quiet);
            m_painter.setBrush(played ? QBrush(m_route) : QBrush());
            m_painter.drawEllipse(QPointF(row.left() + 8, row.center().y()), 3, 3);
        }
        paintText(row.adjusted(marks ? 15 : 5, 0, -3, 0), line.text, m_palette.color(QPalette::Text), taken);
        row.translate(0, row.height());
    }
}

void MapPainter::paintNode(int index, const std::optional<QColor> &ring)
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

    if (ring) {
        m_painter.setPen({*ring, 3});
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRoundedRect(box.adjusted(-4, -4, 4, 4), radius + 3, radius + 3);
    }
    m_painter.setPen(faulty ? QPen(faultColour, 2, unreachable ? Qt::DashLine : Qt::SolidLine)
                         : m_tracks.route.has(node.address) ? QPen(m_route, 3)
                                                            : QPen(m_quiet, 1));
    m_painter.setBrush(faulty ? blended(base, faultColour, 0.12F)
                              : blended(base, m_palette.color(QPalette::Highlight), spine ? 0.16F : 0));
    m_painter.drawRoundedRect(box, radius, radius);
    paintThumbnail(index, {box.topLeft() + QPointF(4, 4), QSizeF(mapThumbnailSide, mapThumbnailSide)});
    if (!m_legible) {
        // From afar, one large line still tells the cards apart.
        if (m_painter.worldTransform().m11() >= 0.15) {
            paintText(box.adjusted(m_drawing.thumbnails[index].isNull() ? 8 : mapThumbnailSide + 8, 0, 0, 0),
                      spine ? node.caption : node.title, m_palette.color(QPalette::Text), false, 28);
        }
        return;
    }

    const QRectF text = box.adjusted(mapThumbnailSide + 11, 8, -5, 0);
    paintText({text.topLeft(), QSizeF(text.width(), 16)}, node.caption, m_quiet);
    paintText({text.topLeft() + QPointF(0, 16), QSizeF(text.width(), 19)}, node.title, m_palette.color(QPalette::Text),
              true, 12);
    paintOptions(index);
    if (faulty)
        paintBadge(box, faultLabel(node.fault), faultColour, base);
    else if (node.address == m_tracks.here)
        paintBadge(box, Tr::tr("Playing"), m_route, base);
    else if (!m_tracks.allRuns.isEmpty() && !m_tracks.allRuns.has(node.address))
        paintBadge(box, Tr::tr("Not played"), m_quiet, base);
}

void MapPainter::paintThumbnail(int index, const QRectF &rect)
{
    if (const QImage &thumbnail = m_drawing.thumbnails[index]; !thumbnail.isNull())
        m_painter.drawImage(rect, thumbnail);
    else if (m_legible)
        paintIcon(rect.adjusted(6, 6, -6, -6), iconNameOf(m_drawing.map.nodes[index].kind));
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

QImage pictureOfMap(const MapDrawing &drawing, const Tracks &tracks, const QPalette &palette, const QFont &font)
{
    constexpr qreal longestSide = 30'000;
    constexpr qreal mostPixels = 48e6;
    const QRectF bounds = drawing.map.diagram.bounds;
    if (bounds.isEmpty())
        return {};
    const qreal factor = std::min({2.0, longestSide / std::max(bounds.width(), bounds.height()),
                                   std::sqrt(mostPixels / (bounds.width() * bounds.height()))});
    QImage image((bounds.size() * factor).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    image.fill(palette.color(QPalette::Base));
    QPainter painter(&image);
    painter.setFont(font);
    painter.scale(factor, factor);
    painter.translate(-bounds.topLeft());
    MapPainter(painter, drawing, tracks, palette).paint(bounds);
    return image;
}

} // namespace itomaki
