#include "app/art/cropview.h"

#include "core/images/crop.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace itomaki {
namespace {

constexpr double cropZoomStep = 1.1;

QBrush chequers()
{
    QImage tile(2, 2, QImage::Format_RGB32);
    tile.fill(0xFFFFFFFF);
    tile.setPixel(0, 0, 0xFFD0D0D0);
    tile.setPixel(1, 1, 0xFFD0D0D0);
    return tile.scaled(12, 12);
}

} // namespace

CropView::CropView(QImage overview, QSize picture, QSize target, QWidget *parent)
    : QWidget(parent)
    , m_overview(std::move(overview))
    , m_picture(picture)
    , m_target(target)
    , m_crop(fillingCrop(picture, target))
{
    setObjectName("crop");
    setAccessibleName(tr("Part of the picture to keep"));
    setAccessibleDescription(tr("The arrow keys move the frame. Plus and minus zoom."));
    setFocusPolicy(Qt::WheelFocus);
    setCursor(Qt::SizeAllCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void CropView::setCrop(const QRectF &crop)
{
    if (std::exchange(m_crop, crop) == crop)
        return;
    update();
    emit cropChanged();
}

double CropView::zoom() const
{
    return cropZoom(m_crop, m_picture, m_target);
}

void CropView::setZoom(double zoom)
{
    setCrop(cropAround(m_crop.center(), zoom, m_picture, m_target));
}

void CropView::setStrays(const QList<QPoint> &strays)
{
    m_strays = strays;
    update();
}

void CropView::centreOn(QPointF centre)
{
    setCrop(cropAround(centre, zoom(), m_picture, m_target));
}

QTransform CropView::viewTransform() const
{
    constexpr int margin = 12;
    double scale =
        std::min(double(width() - margin) / m_picture.width(), double(height() - margin) / m_picture.height());
    // Pixel art looks uneven at anything but a whole zoom.
    if (scale > 1)
        scale = std::floor(scale);
    const QSizeF spare = (QSizeF(size()) - QSizeF(m_picture) * scale) / 2;
    return {scale, 0, 0, scale, std::floor(spare.width()), std::floor(spare.height())};
}

void CropView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const QRectF whole = viewTransform().mapRect(QRectF({}, m_picture));
    const QRectF frame = viewTransform().mapRect(m_crop);
    painter.fillRect(rect(), palette().mid());
    painter.fillRect(whole, chequers());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, whole.width() < m_overview.width());
    painter.drawImage(whole, m_overview);

    QPainterPath outside;
    outside.addRect(whole);
    outside.addRect(frame);
    painter.fillPath(outside, QColor(0, 0, 0, 150));
    painter.setPen(Qt::white);
    painter.drawRect(frame.adjusted(-1, -1, 0, 0));
    painter.setPen(QPen(Qt::black, 1, Qt::DashLine));
    painter.drawRect(frame.adjusted(-1, -1, 0, 0));
    paintStrays(painter, frame);
    if (hasFocus()) {
        painter.setPen(QPen(palette().highlight(), 4));
        painter.drawRect(rect());
    }
}

void CropView::paintStrays(QPainter &painter, const QRectF &frame) const
{
    const double scale = frame.width() / m_target.width();
    // A few need rings to be found; a multitude would vanish under them.
    const bool ringed = m_strays.size() <= 300;
    const QColor red(255, 32, 32);
    painter.setPen(QPen(red, 1.5));
    for (const QPoint &stray : m_strays) {
        const QRectF pixel(frame.topLeft() + QPointF(stray) * scale, QSizeF(1, 1) * std::max(1.0, scale));
        if (ringed)
            painter.drawEllipse(pixel.adjusted(-4, -4, 4, 4));
        else
            painter.fillRect(pixel, red);
    }
}

void CropView::mousePressEvent(QMouseEvent *event)
{
    const QPointF point = viewTransform().inverted().map(event->position());
    if (event->button() == Qt::LeftButton && !m_crop.contains(point))
        centreOn(point);
    m_grip = m_crop.center() - point;
}

void CropView::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        centreOn(viewTransform().inverted().map(event->position()) + m_grip);
}

void CropView::wheelEvent(QWheelEvent *event)
{
    setZoom(zoom() * std::pow(cropZoomStep, event->angleDelta().y() / double(QWheelEvent::DefaultDeltasPerStep)));
}

void CropView::keyPressEvent(QKeyEvent *event)
{
    const double step = m_crop.width() / m_target.width() * (event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1);
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        centreOn(m_crop.center() + QPointF(event->key() == Qt::Key_Left ? -step : step, 0));
        break;
    case Qt::Key_Up:
    case Qt::Key_Down:
        centreOn(m_crop.center() + QPointF(0, event->key() == Qt::Key_Up ? -step : step));
        break;
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        setZoom(zoom() * cropZoomStep);
        break;
    case Qt::Key_Minus:
        setZoom(zoom() / cropZoomStep);
        break;
    default:
        QWidget::keyPressEvent(event);
    }
}

} // namespace itomaki
