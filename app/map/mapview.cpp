#include "app/map/mapview.h"

#include "app/widgets/plaintext.h"
#include "core/base/tr.h"
#include "core/mod/labels.h"
#include "core/schema/keys.h"

#include <QKeyEvent>
#include <QScrollBar>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace itomaki {
namespace {

constexpr qreal leastMapZoom = 0.005;
constexpr qreal mostMapZoom = 3;
constexpr qreal leastFittingZoom = 0.7;
constexpr qreal mostFittingZoom = 1.4;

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
        fitWidth();
    else if (moved && anchor >= 0 && selected() >= 0)
        pin(map().diagram.boxes[selected()].center(), anchorAt);
    viewport()->update();
}

void MapView::select(const Address &field)
{
    const int node = nodeFor(field);
    if (node < 0)
        return;
    if (std::exchange(m_selected, map().nodes[node].address) != map().nodes[node].address)
        bringIntoView(m_selected);
    setAccessibleDescription(describe(node));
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

void MapView::fitWidth()
{
    if (map().nodes.isEmpty())
        return;
    const int room = maximumViewportSize().width() - verticalScrollBar()->sizeHint().width() - 4;
    setZoom(std::clamp(room / sceneRect().width(), leastFittingZoom, mostFittingZoom));
    centerOn(map().diagram.boxes[std::max(0, selected())].center());
}

void MapView::showWhole()
{
    const QSizeF room = maximumViewportSize() - QSize(4, 4);
    setZoom(std::min({room.width() / sceneRect().width(), room.height() / sceneRect().height(), 1.0}));
    centerOn(sceneRect().center());
}

void MapView::drawBackground(QPainter *painter, const QRectF &exposed)
{
    MapPainter(*painter, m_drawing, m_trails.tracks(), palette()).paint(exposed, marks());
}

bool MapView::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QGraphicsView::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(describe(spotAt(help->pos()))), this);
    return true;
}

void MapView::mousePressEvent(QMouseEvent *event)
{
    if (const MapSpot spot = spotAt(event->position().toPoint()); spot.node >= 0) {
        // It must not move under the pointer, which may be about to drag.
        m_selected = map().nodes[spot.node].address;
        setAccessibleDescription(describe(spot.node));
        viewport()->update();
        emit chosen(spot.option < 0 ? m_selected : addressOf(spot));
    }
    QGraphicsView::mousePressEvent(event);
}

void MapView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (const Address address = addressOf(spotAt(event->position().toPoint())); !address.isNull())
        emit editWanted(address);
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
        fitWidth();
    else if (key == Qt::Key_9)
        showWhole();
    else
        QGraphicsView::keyPressEvent(event);
}

int MapView::nodeFor(const Address &field) const
{
    const QList<MapNode> &nodes = map().nodes;
    const std::optional<int> step = field.step();
    const Address part = field.section == "big_ending" ? Address{field.file, keys::endingSection(field.position().row)}
                                                       : field.withKey(step ? keys::step(*step).place : QString());
    auto found = std::ranges::find(nodes, field, &MapNode::address);
    if (found == nodes.end()) {
        found = std::ranges::find_if(nodes, [&part](const MapNode &node) {
            return node.address == part || (part.section.isEmpty() && node.address.file == part.file);
        });
    }
    return found == nodes.end() ? -1 : int(found - nodes.begin());
}

MapSpot MapView::spotAt(QPoint point) const
{
    constexpr double reach = 5;
    return m_drawing.spotAt(mapToScene(point), reach / std::max(zoom(), 0.5));
}

Address MapView::addressOf(const MapSpot &spot) const
{
    if (spot.node < 0)
        return map().edges.value(spot.edge).address;
    const MapNode &node = map().nodes[spot.node];
    if (spot.option < 0)
        return node.address;
    return node.address.withKey(spot.port < 0 ? keys::option(spot.option).label
                                              : keys::outcome(spot.option, node.ports[spot.port].move.passed).text);
}

void MapView::resizeEvent(QResizeEvent *event)
{
    QGraphicsView::resizeEvent(event);
    emit resized();
}

QString MapView::describe(const MapSpot &spot) const
{
    if (spot.edge >= 0) {
        const MapEdge &edge = map().edges[spot.edge];
        const QString way = describe(edge.from) + QStringLiteral(" → ") + describe(edge.to) + '\n';
        if (edge.link.isNull())
            return way + tr("The story goes this way by itself.");
        return way + tr("Drag the arrow's head to lead elsewhere. Delete unlinks.");
    }
    if (spot.option < 0)
        return spot.node < 0 ? QString() : describe(spot.node);
    const MapOption &option = map().nodes[spot.node].options[spot.option];
    QStringList lines{option.label, option.test};
    if (!option.needs.isEmpty())
        lines.append(Tr::tr("needs %1").arg(option.needs));
    for (const MapOutcome &outcome : option.outcomes) {
        if (!outcome.prizes.isEmpty())
            lines.append((&outcome == &option.outcomes.first() ? tr("On success: %1") : tr("On failure: %1"))
                             .arg(outcome.prizes.join(", ")));
    }
    lines.removeAll(QString());
    return lines.join('\n');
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

void MapView::pin(QPointF point, QPoint at)
{
    const QPoint shift = mapFromScene(point) - at;
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + shift.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + shift.y());
}

} // namespace itomaki
