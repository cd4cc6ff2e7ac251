#include "app/compare/boxview.h"

#include "core/screens/measuring.h"

#include <QKeyEvent>
#include <QPainter>

#include <cmath>

namespace itomaki {
namespace {

constexpr int gripReach = 6;

Qt::CursorShape cursorForEdges(Qt::Edges edges)
{
    const bool across = edges.testFlag(Qt::LeftEdge) || edges.testFlag(Qt::RightEdge);
    const bool down = edges.testFlag(Qt::TopEdge) || edges.testFlag(Qt::BottomEdge);
    if (edges == allEdges)
        return Qt::SizeAllCursor;
    if (across && down)
        return edges.testFlag(Qt::LeftEdge) == edges.testFlag(Qt::TopEdge) ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
    return across ? Qt::SizeHorCursor : down ? Qt::SizeVerCursor : Qt::ArrowCursor;
}

} // namespace

BoxView::BoxView(Drag drag, QWidget *parent) : QWidget(parent), m_drag(drag)
{
    setAccessibleDescription(tr("The arrow keys move the box. With Shift they resize it."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void BoxView::setPicture(const QImage &picture, QSize size)
{
    m_picture = picture;
    m_size = size;
    update();
}

void BoxView::setOverlay(const QImage &overlay)
{
    m_overlay = overlay;
    update();
}

void BoxView::setOverlayOpacity(double opacity)
{
    m_opacity = opacity;
    update();
}

void BoxView::setBoxes(const QList<QRect> &boxes, int current)
{
    m_boxes = boxes;
    m_current = current < boxes.size() ? current : -1;
    update();
}

QTransform BoxView::viewTransform() const
{
    if (m_size.isEmpty())
        return {};
    const QSizeF room = size().shrunkBy({gripReach, gripReach, gripReach, gripReach});
    double scale = std::min(room.width() / m_size.width(), room.height() / m_size.height());
    // Whole pixels, where that wastes little room.
    if (const double whole = std::floor(scale * devicePixelRatio()) / devicePixelRatio(); whole > scale * 0.8)
        scale = whole;
    const QSizeF spare = (QSizeF(size()) - QSizeF(m_size) * scale) / 2;
    return {scale, 0, 0, scale, std::floor(spare.width()), std::floor(spare.height())};
}

BoxView::Grip BoxView::gripAt(QPointF position) const
{
    const QTransform back = viewTransform().inverted();
    const QPointF point = back.map(position);
    const auto gripOf = [&](int box, double reach) {
        return Grip{box, edgesAt(m_boxes[box], point, reach), m_boxes[box], point};
    };
    // The current box can be resized also where another lies over its edge.
    if (const Grip grip = m_current < 0 ? Grip() : gripOf(m_current, gripReach * back.m11());
        grip.edges && grip.edges != allEdges)
        return grip;
    for (const double reach : {0.0, gripReach * back.m11()}) {
        for (int box = int(m_boxes.size()) - 1; box >= 0; --box) {
            if (gripOf(box, reach).edges)
                return gripOf(box, gripReach * back.m11());
        }
    }
    return {};
}

void BoxView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().mid());
    if (m_picture.isNull())
        painter.drawText(rect(), Qt::AlignCenter, tr("Drop a screenshot of the game here"));
    const QRectF whole = viewTransform().mapRect(QRectF({}, m_size));
    for (const auto &[layer, opacity] : {std::pair(&m_picture, 1.0), std::pair(&m_overlay, m_opacity)}) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform, whole.width() * devicePixelRatio() < layer->width());
        painter.setOpacity(opacity);
        painter.drawImage(whole, *layer);
    }
    painter.setOpacity(1);
    for (int box = 0; box < m_boxes.size(); ++box) {
        if (box != m_current)
            paintBox(painter, box);
    }
    if (m_current >= 0)
        paintBox(painter, m_current);
    if (hasFocus()) {
        painter.setPen(QPen(palette().highlight(), 4));
        painter.drawRect(rect());
    }
}

void BoxView::paintBox(QPainter &painter, int box) const
{
    // A colour that neither our palettes nor the game's art has much of.
    const QColor cyan(0, 229, 255);
    const QRectF rect = viewTransform().mapRect(QRectF(m_boxes[box])).adjusted(0, 0, -1, -1);
    painter.setPen(Qt::black);
    painter.drawRect(rect);
    painter.setPen(QPen(cyan, 1, box == m_current ? Qt::SolidLine : Qt::DashLine));
    painter.drawRect(rect);
    if (box != m_current)
        return;
    for (const QPointF corner : {rect.topLeft(), rect.topRight(), rect.bottomLeft(), rect.bottomRight()}) {
        painter.fillRect(QRectF(corner - QPointF(4, 4), QSizeF(9, 9)), Qt::black);
        painter.fillRect(QRectF(corner - QPointF(3, 3), QSizeF(7, 7)), cyan);
    }
}

void BoxView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_held = gripAt(event->position());
    if (m_held.box >= 0)
        emit picked(m_held.box);
}

void BoxView::mouseMoveEvent(QMouseEvent *event)
{
    if (m_held.box < 0) {
        setCursor(cursorForEdges(gripAt(event->position()).edges));
        return;
    }
    const QPointF by = viewTransform().inverted().map(event->position()) - m_held.point;
    if (const QRect rect = m_drag(m_held.rect, m_held.edges, by.toPoint(), m_size); rect != m_boxes.value(m_held.box))
        emit moved(rect);
}

void BoxView::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && std::exchange(m_held, {}).box >= 0)
        emit dropped();
}

void BoxView::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const QPoint by((key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up));
    if (by.isNull() || m_current < 0 || m_held.box >= 0) {
        QWidget::keyPressEvent(event);
        return;
    }
    const Qt::Edges edge = by.x() != 0 ? Qt::RightEdge : Qt::BottomEdge;
    emit moved(
        m_drag(m_boxes[m_current], event->modifiers().testFlag(Qt::ShiftModifier) ? edge : allEdges, by, m_size));
    emit dropped();
}

} // namespace itomaki
