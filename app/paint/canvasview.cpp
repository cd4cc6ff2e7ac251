#include "app/paint/canvasview.h"

#include "app/art/marks.h"
#include "app/widgets/nativewindow.h"
#include "core/images/brush.h"
#include "core/images/keying.h"
#include "core/images/scaling.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

#include <cmath>

namespace itomaki {
namespace {

constexpr std::array canvasZooms{1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48};
constexpr int leastGridZoom = 6;
constexpr int canvasTile = 8;

} // namespace

CanvasView::CanvasView(QWidget *parent) : QAbstractScrollArea(parent)
{
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setCursor(Qt::CrossCursor);
}

void CanvasView::showPicture(const QImage &picture, ArtSlot slot)
{
    const QImage before = std::exchange(m_picture, picture);
    const bool resized = before.size() != picture.size();
    const bool whole = std::exchange(m_slot, slot) != slot || resized || !m_strays.isEmpty();
    const QRect changed = whole ? picture.rect() : changedPart(before, picture);
    if (whole || (!changed.isNull() && !strayPixels(picture.copy(changed), slot).isEmpty()))
        m_strays = strayPixels(picture, slot);
    if (resized)
        fit();
    viewport()->update(whole || !m_strays.isEmpty() ? viewport()->rect() : mapFromPicture(changed).toAlignedRect());
}

void CanvasView::setGamePalette(const Palette &palette)
{
    if (std::exchange(m_palette, palette).name != palette.name)
        viewport()->update();
}

void CanvasView::setOnionSkin(const QImage &picture)
{
    if (std::exchange(m_onionSkin, picture).cacheKey() != picture.cacheKey())
        viewport()->update();
}

void CanvasView::setUnderlay(const QImage &picture)
{
    if (std::exchange(m_underlay, picture).cacheKey() != picture.cacheKey())
        viewport()->update();
}

void CanvasView::setGuides(const QImage &picture)
{
    if (std::exchange(m_guides, picture) != picture)
        viewport()->update();
}

void CanvasView::setGridShown(bool shown)
{
    m_gridShown = shown;
    viewport()->update();
}

QPointF CanvasView::zoomAnchor() const
{
    const QPoint pointer = viewport()->mapFromGlobal(QCursor::pos());
    return viewport()->rect().contains(pointer) ? pointer : viewport()->rect().center();
}

void CanvasView::stepZoom(int direction)
{
    stepZoomAt(direction, zoomAnchor());
}

void CanvasView::setZoom(int zoom)
{
    zoomAt(zoom, zoomAnchor());
}

void CanvasView::fit()
{
    const QSize room = viewport()->size() * devicePixelRatio();
    const QSize size = m_picture.size().expandedTo({1, 1});
    const int zoom = std::min(room.width() / size.width(), room.height() / size.height());
    zoomAround(std::clamp(zoom, 1, canvasZooms.back()), QRectF(viewport()->rect()).center(), QRectF({}, size).center());
    m_fits = true;
}

QPoint CanvasView::mapToPicture(QPointF position) const
{
    const QPointF point = (position - corner()) / scale();
    return {int(std::floor(point.x())), int(std::floor(point.y()))};
}

QRectF CanvasView::mapFromPicture(const QRect &pixels) const
{
    return {corner() + QPointF(pixels.topLeft()) * scale(), QSizeF(pixels.size()) * scale()};
}

void CanvasView::paintEvent(QPaintEvent *event)
{
    QPainter painter(viewport());
    for (const QRect &margin :
         event->region() - mapFromPicture(m_picture.rect()).toAlignedRect().adjusted(1, 1, -1, -1))
        painter.fillRect(margin, palette().mid());
    const QRect pixels =
        QRect(mapToPicture(event->rect().topLeft()), mapToPicture(event->rect().bottomRight() + QPoint(1, 1)))
        & m_picture.rect();
    if (!pixels.isEmpty()) {
        painter.drawImage(mapFromPicture(pixels), scaledSharply(flattened(pixels), pixels.size() * m_zoom));
        if (m_gridShown && m_zoom >= leastGridZoom)
            paintGrid(painter, pixels);
    }
    paintStrays(painter, m_strays, corner(), scale());
    paintOverlay(painter);
}

void CanvasView::resizeEvent(QResizeEvent * /*event*/)
{
    horizontalScrollBar()->setPageStep(viewport()->width());
    verticalScrollBar()->setPageStep(viewport()->height());
    if (m_fits)
        fit();
}

// An artist rests the pen before a stroke.
void CanvasView::showEvent(QShowEvent * /*event*/)
{
    setPressAndHold(*this, false);
}

void CanvasView::hideEvent(QHideEvent * /*event*/)
{
    setPressAndHold(*this, true);
}

void CanvasView::wheelEvent(QWheelEvent *event)
{
    // Two fingers on a touchpad mean to scroll.
    if (m_wheel.isTouchpad(*event) && !event->modifiers().testFlag(Qt::ControlModifier)) {
        QAbstractScrollArea::wheelEvent(event);
        return;
    }
    if (const int steps = m_wheel.take(*event))
        stepZoomAt(steps > 0 ? 1 : -1, event->position());
}

void CanvasView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::MiddleButton || (m_spaceHeld && event->button() == Qt::LeftButton))
        m_panFrom = event->pos() + scrolled();
    else
        event->ignore();
}

void CanvasView::mouseMoveEvent(QMouseEvent *event)
{
    if (m_panFrom) {
        m_fits = false;
        scrollTo(*m_panFrom - event->pos());
    }
}

void CanvasView::mouseReleaseEvent(QMouseEvent *event)
{
    event->setAccepted(std::exchange(m_panFrom, std::nullopt).has_value());
}

void CanvasView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Space)
        setSpaceHeld(true);
    else
        QAbstractScrollArea::keyPressEvent(event);
}

void CanvasView::keyReleaseEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        setSpaceHeld(false);
}

void CanvasView::focusOutEvent(QFocusEvent * /*event*/)
{
    setSpaceHeld(false);
}

// The scroll bars hold the point of the picture that is in the middle, so that any can be brought under the pointer.
QPointF CanvasView::corner() const
{
    const QPointF exact = QRectF(viewport()->rect()).center() - scrolled();
    return QPointF((exact * devicePixelRatio()).toPoint()) / devicePixelRatio();
}

QPoint CanvasView::scrolled() const
{
    return {horizontalScrollBar()->value(), verticalScrollBar()->value()};
}

void CanvasView::scrollTo(QPoint position)
{
    horizontalScrollBar()->setValue(position.x());
    verticalScrollBar()->setValue(position.y());
}

void CanvasView::zoomAround(int zoom, QPointF position, QPointF inPicture)
{
    m_zoom = zoom;
    const QSize size = m_picture.size() * scale();
    const QPoint middle = (inPicture * scale() + QRectF(viewport()->rect()).center() - position).toPoint();
    // Beyond the picture if need be, since what is under the pointer has to stay there.
    horizontalScrollBar()->setRange(std::min(0, middle.x()), std::max(size.width(), middle.x()));
    verticalScrollBar()->setRange(std::min(0, middle.y()), std::max(size.height(), middle.y()));
    horizontalScrollBar()->setSingleStep(2 * fontMetrics().height());
    verticalScrollBar()->setSingleStep(2 * fontMetrics().height());
    scrollTo(middle);
    viewport()->update();
    emit zoomChanged();
}

void CanvasView::stepZoomAt(int direction, QPointF position)
{
    const int *next =
        direction > 0 ? std::ranges::upper_bound(canvasZooms, m_zoom) : std::ranges::lower_bound(canvasZooms, m_zoom);
    if (next != (direction > 0 ? canvasZooms.end() : canvasZooms.begin()))
        zoomAt(direction > 0 ? *next : *(next - 1), position);
}

void CanvasView::zoomAt(int zoom, QPointF position)
{
    // From beside the picture, it is zoomed around its nearest point, or it would fly out of sight.
    const QRectF whole = mapFromPicture(m_picture.rect());
    const QPointF anchor(std::clamp(position.x(), whole.left(), whole.right()),
                         std::clamp(position.y(), whole.top(), whole.bottom()));
    m_fits = false;
    zoomAround(zoom, anchor, (anchor - corner()) / scale());
}

void CanvasView::setSpaceHeld(bool held)
{
    m_spaceHeld = held;
    viewport()->setCursor(held ? Qt::OpenHandCursor : Qt::CrossCursor);
}

// Blending costs a fraction at the picture's own size.
QImage CanvasView::flattened(const QRect &pixels) const
{
    QImage flat(pixels.size(), QImage::Format_RGB32);
    QPainter painter(&flat);
    painter.setBrushOrigin(-pixels.topLeft());
    painter.fillRect(flat.rect(), chequers(canvasTile));
    if (!m_underlay.isNull()) {
        // Faintly, so that the author can tell what is on the layer.
        painter.setOpacity(0.55);
        painter.drawImage(0, 0, inPalette(withoutKeyColour(m_underlay.copy(pixels), m_slot), m_palette));
        painter.setOpacity(1);
    }
    painter.drawImage(0, 0, inPalette(withoutKeyColour(m_picture.copy(pixels), m_slot), m_palette));
    if (!m_onionSkin.isNull()) {
        painter.setOpacity(0.3);
        painter.drawImage(0, 0, inPalette(m_onionSkin.copy(pixels), m_palette));
    }
    if (!m_guides.isNull()) {
        painter.setOpacity(0.4);
        painter.drawImage(0, 0, m_guides.copy(pixels));
    }
    painter.end();
    return flat;
}

void CanvasView::paintGrid(QPainter &painter, const QRect &pixels) const
{
    const QRectF shown = mapFromPicture(pixels);
    const double hair = 1 / devicePixelRatio();
    const auto shade = [](int line) { return QColor(110, 120, 130, line % canvasTile == 0 ? 170 : 70); };
    for (int x = 0; x < pixels.width(); ++x)
        painter.fillRect(QRectF(shown.left() + x * scale(), shown.top(), hair, shown.height()),
                         shade(pixels.left() + x));
    for (int y = 0; y < pixels.height(); ++y)
        painter.fillRect(QRectF(shown.left(), shown.top() + y * scale(), shown.width(), hair), shade(pixels.top() + y));
}

} // namespace itomaki
