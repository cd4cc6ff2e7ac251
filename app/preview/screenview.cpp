#include "app/preview/screenview.h"

#include "core/screens/painting.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace itomaki {

ScreenView::ScreenView(QWidget *parent) : QWidget(parent), m_palette(palettes().first())
{
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setMouseTracking(true);
    setAccessibleName(tr("Game screen"));
}

void ScreenView::showLayout(const Layout &layout, int tick)
{
    m_layout = layout;
    m_tick = tick;
    repaintImage();
}

void ScreenView::setGamePalette(const Palette &palette)
{
    m_palette = palette;
    repaintImage();
}

void ScreenView::setZoom(int zoom)
{
    m_zoom = zoom;
    updateGeometry();
    update();
}

int ScreenView::zoom() const
{
    return zoomForWidth(width());
}

QPoint ScreenView::mapFromScreen(QPoint point) const
{
    return (screenRect().topLeft() + QPointF(point) * zoom() / devicePixelRatio()).toPoint();
}

QSize ScreenView::sizeHint() const
{
    return sizeAt(m_zoom > 0 ? m_zoom : std::max(1, int(devicePixelRatio())));
}

QSize ScreenView::minimumSizeHint() const
{
    return sizeAt(std::max(1, m_zoom));
}

int ScreenView::heightForWidth(int width) const
{
    return sizeAt(zoomForWidth(width)).height();
}

void ScreenView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter(this).drawImage(screenRect(), m_image);
}

void ScreenView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && screenRect().contains(event->position()))
        emit clicked(mapToScreen(event->position()));
}

void ScreenView::mouseMoveEvent(QMouseEvent *event)
{
    const QPoint point = mapToScreen(event->position());
    const bool live = buttonAt(m_layout, point) >= 0 || !fieldAt(m_layout, point).isNull();
    setCursor(live ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

int ScreenView::zoomForWidth(int width) const
{
    return m_zoom > 0 ? m_zoom : std::max(1, int(width * devicePixelRatio()) / screenSize.width());
}

QSize ScreenView::sizeAt(int zoom) const
{
    const QSizeF exact = QSizeF(screenSize) * zoom / devicePixelRatio();
    return {int(std::ceil(exact.width())), int(std::ceil(exact.height()))};
}

QRectF ScreenView::screenRect() const
{
    // At 150% a widget can start in the middle of a display pixel, which would make the columns uneven.
    const qreal ratio = devicePixelRatio();
    const QSizeF size = QSizeF(screenSize) * zoom() / ratio;
    const QPointF origin = mapTo(window(), QPointF());
    const QPointF corner = origin + QPointF((width() - size.width()) / 2, 0);
    return {QPointF((corner * ratio).toPoint()) / ratio - origin, size};
}

QPoint ScreenView::mapToScreen(QPointF position) const
{
    const QPointF point = (position - screenRect().topLeft()) * devicePixelRatio() / zoom();
    return {int(std::floor(point.x())), int(std::floor(point.y()))};
}

void ScreenView::repaintImage()
{
    QImage image = inPalette(paintLayout(m_layout, m_tick), m_palette);
    if (image != m_image) {
        m_image = std::move(image);
        update();
    }
}

} // namespace itomaki
