#include "app/preview/screenview.h"

#include "core/images/scaling.h"
#include "core/screens/painting.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace itomaki {

ScreenView::ScreenView(QWidget *parent) : QWidget(parent), m_palette(palettes().first())
{
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(tr("Game screen"));
}

void ScreenView::showLayout(const Layout &layout, int tick)
{
    m_layout = layout;
    m_tick = tick;
    forgetImages();
}

void ScreenView::setGamePalette(const Palette &palette)
{
    m_palette = palette;
    forgetImages();
}

void ScreenView::setZoom(int zoom)
{
    m_zoom = zoom;
    updateGeometry();
    update();
}

void ScreenView::setWholePixels(bool whole)
{
    m_wholePixels = whole;
    update();
}

const QImage &ScreenView::image() const
{
    if (m_image.isNull())
        m_image = inPalette(paintLayout(m_loader.withoutSlowPictures(m_layout), m_tick), m_palette);
    return m_image;
}

QRectF ScreenView::mapFromScreen(const QRect &rect) const
{
    const QRectF whole = screenRect();
    const double pixel = whole.width() / screenSize.width();
    return {whole.topLeft() + QPointF(rect.topLeft()) * pixel, QSizeF(rect.size()) * pixel};
}

QPoint ScreenView::mapFromScreen(QPoint point) const
{
    return mapFromScreen(QRect(point, point)).center().toPoint();
}

QPoint ScreenView::mapToScreen(QPointF position) const
{
    const QRectF whole = screenRect();
    const QPointF point = (position - whole.topLeft()) * screenSize.width() / whole.width();
    return {int(std::floor(point.x())), int(std::floor(point.y()))};
}

QSize ScreenView::sizeHint() const
{
    return sizeAt(m_zoom > 0 ? m_zoom : devicePixelRatio());
}

QSize ScreenView::minimumSizeHint() const
{
    return m_zoom > 0 ? sizeAt(m_zoom) : screenSize / 8;
}

int ScreenView::heightForWidth(int width) const
{
    return sizeAt(scaleIn({width, QWIDGETSIZE_MAX})).height();
}

void ScreenView::paintEvent(QPaintEvent * /*event*/)
{
    const QRectF whole = screenRect();
    if (const QSize pixels = (whole.size() * devicePixelRatio()).toSize(); m_scaled.size() != pixels)
        m_scaled = scaledSharply(image(), pixels);
    QPainter painter(this);
    for (const QRect &margin : QRegion(rect()) - whole.toAlignedRect().adjusted(1, 1, -1, -1))
        painter.fillRect(margin, palette().brush(backgroundRole()));
    painter.drawImage(whole, m_scaled);
}

void ScreenView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && screenRect().contains(event->position()))
        emit clicked(mapToScreen(event->position()));
}

void ScreenView::mouseMoveEvent(QMouseEvent *event)
{
    setCursor(buttonAt(m_layout, mapToScreen(event->position())) >= 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

double ScreenView::scaleIn(QSize room) const
{
    if (m_zoom > 0)
        return m_zoom;
    const double fitting = fittingScale(screenSize, QSizeF(room.expandedTo(screenSize / 8)) * devicePixelRatio());
    return m_wholePixels && fitting > 1 ? std::floor(fitting) : fitting;
}

QSize ScreenView::sizeAt(double scale) const
{
    const QSizeF exact = QSizeF(screenSize) * scale / devicePixelRatio();
    return {int(std::ceil(exact.width())), int(std::ceil(exact.height()))};
}

QRectF ScreenView::screenRect() const
{
    // At 150% a widget can start in the middle of a display pixel, which would make the columns uneven.
    const qreal ratio = devicePixelRatio();
    const QSizeF size = QSizeF((QSizeF(screenSize) * scale()).toSize()) / ratio;
    const QPointF origin = mapTo(window(), QPointF());
    const QPointF corner = origin + QPointF(width() - size.width(), height() - size.height()) / 2;
    return {QPointF((corner * ratio).toPoint()) / ratio - origin, size};
}

void ScreenView::forgetImages()
{
    m_image = {};
    m_scaled = {};
    update();
}

} // namespace itomaki
