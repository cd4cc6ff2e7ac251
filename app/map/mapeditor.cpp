#include "app/map/mapeditor.h"

#include "app/commands/piececommands.h"
#include "app/map/mapmenus.h"
#include "app/widgets/controls.h"
#include "core/edits/links.h"
#include "core/mod/parts.h"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QScrollBar>

namespace itomaki {

MapEditor::MapEditor(Session &session, const Trails &trails, QWidget *parent)
    : MapView(trails, parent)
    , m_session(session)
{
    setObjectName("map");
    viewport()->setMouseTracking(true);
    takePieceEdits(
        *this, session, [this] { return selected() < 0 ? Address() : m_session.current(); },
        [this](EditVerb verb) -> std::optional<Edit> {
            if (verb != EditVerb::Delete || m_selectedLink.isNull())
                return std::nullopt;
            return Edit{tr("Link"), [this, link = m_selectedLink] { removeLinks(m_session, {link}); }};
        });
    m_scrolling.setInterval(30);
    m_scrolling.callOnTimeout(this, &MapEditor::scrollTowardsPointer);
    connect(&session, &Session::currentChanged, this, [this] {
        m_selectedLink = {};
        viewport()->update();
    });
    connect(&session.project(), &Project::changed, this, [this] {
        m_selectedLink = {};
        endDrag();
    });
}

MapMarks MapEditor::marks() const
{
    MapMarks all{selected(), m_selectedLink, m_hovered};
    if (m_drag && m_drag->hasBegun) {
        all.dragged = QLineF(m_drag->origin, mapToScene(m_drag->pointer));
        all.isRefused = m_drag->isRefused;
    }
    return all;
}

std::optional<MapEditor::Drag> MapEditor::dragFrom(const MapSpot &spot, QPoint point) const
{
    if (spot.isHead) {
        const MapEdge &edge = map().edges[spot.edge];
        return Drag{{socketOf(edge.link), {edge.link}}, map().diagram.lines[spot.edge].first(), point, point};
    }
    if (spot.port < 0)
        return std::nullopt;
    const MapPort &port = map().nodes[spot.node].ports[spot.port];
    return Drag{{port.socket},
                portPoint(map().diagram.boxes[spot.node], port),
                point,
                point,
                partOf(m_session.snapshot(), port.socket)};
}

Address MapEditor::partAt(QPoint point) const
{
    const MapSpot spot = spotAt(point);
    const int node = spot.isHead ? map().edges[spot.edge].to : spot.node;
    if (node < 0)
        return {};
    const MapNode &card = map().nodes[node];
    return card.kind == MapNode::Kind::Missing ? Address{card.address.file, "missing"}
                                               : partOf(m_session.snapshot(), card.address);
}

void MapEditor::mousePressEvent(QMouseEvent *event)
{
    const QPoint point = event->position().toPoint();
    const MapSpot spot = spotAt(point);
    endDrag();
    m_drag = event->button() == Qt::LeftButton ? dragFrom(spot, point) : std::nullopt;
    setDragMode(m_drag ? NoDrag : ScrollHandDrag);
    MapView::mousePressEvent(event);
    m_selectedLink = map().edges.value(spot.edge).link;
    viewport()->update();
}

void MapEditor::mouseMoveEvent(QMouseEvent *event)
{
    const QPoint point = event->position().toPoint();
    if (m_drag && event->buttons().testFlag(Qt::LeftButton)) {
        dragTo(point);
        return;
    }
    MapView::mouseMoveEvent(event);
    if (event->buttons() == Qt::NoButton)
        setHovered(spotAt(point));
}

void MapEditor::dragTo(QPoint point)
{
    // A little more than usual, since a slip on a card would ask for a new event.
    if (!m_drag
        || (!m_drag->hasBegun
            && (point - m_drag->pressedAt).manhattanLength() < 1.5 * QApplication::startDragDistance()))
        return;
    m_drag->hasBegun = true;
    m_drag->pointer = point;
    const Address part = partAt(point);
    if (part != m_drag->start)
        m_drag->start = {};
    const bool isAway = m_drag->start.isNull();
    const Status possible =
        part.isNull() || !isAway ? ok() : checkLink(m_session.snapshot(), m_drag->link.socket, part);
    m_drag->isRefused = !possible;
    m_hovered = {isAway ? spotAt(point).node : -1};
    m_scrolling.start();
    viewport()->update();
    emit dragHint(possible ? tr("Let go on an event, an enemy or an ending, or in the empty to make one. Esc cancels.")
                           : possible.message());
}

void MapEditor::scrollTowardsPointer()
{
    constexpr int rim = 24;
    const QPoint point = m_drag ? m_drag->pointer : viewport()->rect().center();
    const auto beyond = [](int at, int size) {
        return std::clamp(std::min(0, at - rim) + std::max(0, at - size + rim), -2 * rim, 2 * rim);
    };
    const QPoint shift(beyond(point.x(), viewport()->width()), beyond(point.y(), viewport()->height()));
    if (shift.isNull())
        return;
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + shift.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + shift.y());
    dragTo(point);
}

void MapEditor::mouseReleaseEvent(QMouseEvent *event)
{
    MapView::mouseReleaseEvent(event);
    const std::optional<Drag> drag = m_drag;
    endDrag();
    if (drag && drag->hasBegun && drag->start.isNull() && viewport()->rect().contains(drag->pointer))
        drop(*drag);
}

void MapEditor::endDrag()
{
    m_scrolling.stop();
    m_hovered = {};
    if (std::exchange(m_drag, std::nullopt))
        emit dragHint({});
    viewport()->update();
}

void MapEditor::drop(const Drag &drag)
{
    const Address part = partAt(drag.pointer);
    const auto isOld = [&](const MapEdge &edge) {
        return drag.link.replaces.contains(edge.link)
            && partOf(m_session.snapshot(), map().nodes[edge.to].address) == part;
    };
    if (std::ranges::any_of(map().edges, isOld))
        return;
    if (!part.isNull()) {
        linkTo(m_session, window(), drag.link, part);
    } else if (!leadsToKind(drag.link.socket, Kind::Enemy)) {
        linkToNew(m_session, window(), drag.link, Kind::Event);
    } else {
        QMenu *menu = createPopup(this);
        addNewPartActions(*menu, m_session, window(), drag.link);
        menu->popup(viewport()->mapToGlobal(drag.pointer));
    }
}

void MapEditor::leaveEvent(QEvent * /*event*/)
{
    setHovered({});
}

void MapEditor::setHovered(const MapSpot &spot)
{
    const bool startsLink = spot.isHead || spot.port >= 0;
    viewport()->setCursor(startsLink                             ? Qt::CrossCursor
                              : spot.node >= 0 || spot.edge >= 0 ? Qt::ArrowCursor
                                                                 : Qt::OpenHandCursor);
    if (std::exchange(m_hovered, spot) != spot)
        viewport()->update();
}

void MapEditor::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape && m_drag)
        endDrag();
    else
        MapView::keyPressEvent(event);
}

void MapEditor::contextMenuEvent(QContextMenuEvent *event)
{
    const MapSpot spot = event->reason() == QContextMenuEvent::Mouse ? spotAt(event->pos()) : MapSpot{selected()};
    QMenu *menu = createPopup(this);
    if (const Address address = addressOf(spot); !address.isNull())
        menu->addAction(tr("&Edit"), this, [this, address] { emit editWanted(address); });
    addMapActions(*menu, m_session, window(), map(), spot);
    menu->popup(event->globalPos());
}

} // namespace itomaki
