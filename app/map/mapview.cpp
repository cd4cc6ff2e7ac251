#include "app/map/mapview.h"

#include "app/widgets/plaintext.h"
#include "core/project/labels.h"

#include <QKeyEvent>
#include <QScrollBar>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace itomaki {
namespace {

constexpr qreal leastMapZoom = 0.005;
constexpr qreal mostMapZoom = 3;
constexpr qreal leastOpeningZoom = 0.7;
constexpr qreal longestPictureSide = 30'000;
constexpr qreal mostPicturePixels = 48e6;

} // namespace

MapView::MapView(const Trails &trails, QWidget *parent) : QGraphicsView(parent), m_trails(trails)
{
    setScene(new QGraphicsScene(this));
    setDragMode(ScrollHandDrag);
    setFrameShape(NoFrame);
    setAccessibleName(tr("Story map"));
    connect(&trails, &Trails::changed, viewport(), qOverload<>(&QWidget::update));
}

void MapView::setDrawing(const MapDrawing &drawing)
{
    const bool first = map().nodes.isEmpty();
    const int anchor = selected();
    const QPoint anchorAt = anchor < 0 ? QPoint() : mapFromScene(map().diagram.boxes[anchor].center());
    const bool moved = drawing.map.diagram != map().diagram;
    m_drawing = drawing;
    setSceneRect(map().diagram.bounds);
    if (first)
        showTop();
    else if (moved && anchor >= 0 && selected() >= 0)
        pin(map().diagram.boxes[selected()].center(), anchorAt);
    viewport()->update();
}

void MapView::select(const Address &field)
{
    const int node = nodeFor(field);
    if (node < 0)
        return;
    m_selected = map().nodes[node].address;
    setAccessibleDescription(describe(node));
    bringIntoView(m_selected);
    viewport()->update();
}

void MapView::bringIntoView(const Address &field)
{
    if (const int node = nodeFor(field); node >= 0)
        ensureVisible(map().diagram.boxes[node], 12, 12);
}

void MapView::zoomBy(qreal factor)
{
    setZoom(zoom() * factor);
}

void MapView::fit()
{
    const QSizeF room = maximumViewportSize() - QSize(4, 4);
    setZoom(std::min({room.width() / sceneRect().width(), room.height() / sceneRect().height(), 1.0}));
    centerOn(sceneRect().center());
}

QImage MapView::picture() const
{
    const QRectF bounds = map().diagram.bounds;
    if (bounds.isEmpty())
        return {};
    const qreal factor = std::min({2.0, longestPictureSide / std::max(bounds.width(), bounds.height()),
                                   std::sqrt(mostPicturePixels / (bounds.width() * bounds.height()))});
    QImage image((bounds.size() * factor).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    image.fill(palette().color(QPalette::Base));
    QPainter painter(&image);
    painter.setFont(font());
    painter.scale(factor, factor);
    painter.translate(-bounds.topLeft());
    MapPainter(painter, m_drawing, m_trails, palette()).paint(bounds);
    return image;
}

void MapView::drawBackground(QPainter *painter, const QRectF &exposed)
{
    MapPainter(*painter, m_drawing, m_trails, palette()).paint(exposed, selected());
}

bool MapView::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QGraphicsView::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QStringList lines;
    if (const int node = indexAt(map().diagram.boxes, help->pos()); node >= 0)
        lines.append(describe(node));
    if (const int edge = indexAt(map().diagram.labels, help->pos()); edge >= 0) {
        for (const LabelLine &line : map().edges[edge].label)
            lines.append(line.text);
    }
    QToolTip::showText(help->globalPos(), plainToolTip(lines.join('\n')), this);
    return true;
}

void MapView::mousePressEvent(QMouseEvent *event)
{
    choose(indexAt(map().diagram.boxes, event->position().toPoint()));
    QGraphicsView::mousePressEvent(event);
}

void MapView::mouseDoubleClickEvent(QMouseEvent *event)
{
    const QPoint at = event->position().toPoint();
    if (const int node = indexAt(map().diagram.boxes, at); node >= 0)
        emit editWanted(map().nodes[node].address);
    else if (const int edge = indexAt(map().diagram.labels, at); edge >= 0)
        emit editWanted(map().edges[edge].address);
}

void MapView::wheelEvent(QWheelEvent *event)
{
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        QGraphicsView::wheelEvent(event);
        return;
    }
    const QPoint at = event->position().toPoint();
    const QPointF point = mapToScene(at);
    zoomBy(std::pow(1.2, event->angleDelta().y() / 120.0));
    pin(point, at);
}

void MapView::keyPressEvent(QKeyEvent *event)
{
    static const QHash<int, QPointF> directions{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const int key = event->key();
    if (directions.contains(key) && !event->modifiers().testFlag(Qt::ShiftModifier))
        moveSelection(directions[key]);
    else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && selected() >= 0)
        emit editWanted(m_selected);
    else if (key == Qt::Key_Home)
        choose(map().nodes.isEmpty() ? -1 : 0);
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        zoomBy(key == Qt::Key_Minus ? 0.8 : 1.25);
    else if (key == Qt::Key_0)
        fit();
    else
        QGraphicsView::keyPressEvent(event);
}

int MapView::nodeFor(const Address &field) const
{
    const QList<MapNode> &nodes = map().nodes;
    const std::optional<int> step = field.step();
    const Address part = field.withKey(step ? keys::step(*step).place : QString());
    auto found = std::ranges::find(nodes, field, &MapNode::address);
    if (found == nodes.end()) {
        found = std::ranges::find_if(nodes, [&part](const MapNode &node) {
            return node.address == part || (part.section.isEmpty() && node.address.file == part.file);
        });
    }
    return found == nodes.end() ? -1 : int(found - nodes.begin());
}

int MapView::indexAt(const QList<QRectF> &rects, QPoint point) const
{
    const auto found =
        std::ranges::find_if(rects, [at = mapToScene(point)](const QRectF &r) { return r.contains(at); });
    return found == rects.end() ? -1 : int(found - rects.begin());
}

QString MapView::describe(int node) const
{
    const MapNode &card = map().nodes[node];
    const QString name = tr("%1: %2").arg(card.caption, card.title);
    return card.fault == MapNode::Fault::None ? name : tr("%1 (%2)").arg(name, faultLabel(card.fault));
}

void MapView::choose(int node)
{
    if (node < 0)
        return;
    select(map().nodes[node].address);
    emit chosen(m_selected);
}

void MapView::moveSelection(QPointF direction)
{
    const QList<QRectF> &boxes = map().diagram.boxes;
    const int from = selected();
    if (from < 0) {
        choose(boxes.isEmpty() ? -1 : 0);
        return;
    }
    // Up and down go to the next row and sideways stays in this one, so that every card can be reached.
    int best = -1;
    std::pair<qreal, qreal> nearest;
    for (int node = 0; node < boxes.size(); ++node) {
        const QPointF offset = boxes[node].center() - boxes[from].center();
        const std::pair distance(std::abs(offset.y()), std::abs(offset.x()));
        if (QPointF::dotProduct(offset, direction) > 0 && (best < 0 || distance < nearest)) {
            best = node;
            nearest = distance;
        }
    }
    choose(best);
}

void MapView::setZoom(qreal zoom)
{
    const qreal bounded = std::clamp(zoom, leastMapZoom, mostMapZoom);
    setTransform(QTransform::fromScale(bounded, bounded));
}

// A story is taller than it is wide, and fitting all of it would leave nothing to read.
void MapView::showTop()
{
    if (map().nodes.isEmpty())
        return;
    const int room = maximumViewportSize().width() - verticalScrollBar()->sizeHint().width() - 4;
    setZoom(std::clamp(room / sceneRect().width(), leastOpeningZoom, 1.0));
    centerOn(map().diagram.boxes.first().center());
}

void MapView::pin(QPointF point, QPoint at)
{
    const QPoint shift = mapFromScene(point) - at;
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + shift.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + shift.y());
}

} // namespace itomaki
