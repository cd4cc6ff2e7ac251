#include "app/art/cropview.h"

#include "app/art/marks.h"
#include "app/widgets/controls.h"
#include "core/images/crop.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace itomaki {
namespace {

constexpr double cropZoomStep = 1.1;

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
    // A frame that is larger than the picture can stand out on either side.
    const QSizeF shown = QSizeF(m_picture).expandedTo(m_crop.size() * 2 - m_picture);
    double scale = std::min((width() - margin) / shown.width(), (height() - margin) / shown.height());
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
    outside.addRect(frame & whole);
    painter.fillPath(outside, QColor(0, 0, 0, 150));
    paintDashedFrame(painter, frame);
    paintStrays(painter, m_strays, frame.topLeft(), frame.width() / m_target.width());
    if (hasFocus()) {
        painter.setPen(QPen(palette().highlight(), 4));
        painter.drawRect(rect());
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
    if (const QPointF step = arrowStep(*event); !step.isNull())
        centreOn(m_crop.center() + step * m_crop.width() / m_target.width());
    else if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Equal)
        setZoom(zoom() * cropZoomStep);
    else if (event->key() == Qt::Key_Minus)
        setZoom(zoom() / cropZoomStep);
    else
        QWidget::keyPressEvent(event);
}

} // namespace itomaki
