#include "app/art/cropview.h"

#include "app/art/marks.h"
#include "app/widgets/controls.h"
#include "core/images/crop.h"
#include "core/images/pixelart.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace itomaki {
namespace {

constexpr double cropZoomStep = 1.1;
constexpr double handleSide = 10;

std::array<QPointF, 4> cornersOf(const QRectF &rect)
{
    return {rect.topLeft(), rect.topRight(), rect.bottomRight(), rect.bottomLeft()};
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
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

QRectF CropView::crop() const
{
    return m_wholePixels ? onWholePixels(m_crop, m_target) : m_crop;
}

void CropView::setWholePixels(bool whole)
{
    m_wholePixels = whole;
    update();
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
    if (m_dragView)
        return *m_dragView;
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
    const QRectF frame = viewTransform().mapRect(crop());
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
    painter.setPen(Qt::black);
    painter.setBrush(Qt::white);
    for (const QPointF corner : cornersOf(frame))
        painter.drawRect(QRectF(corner - QPointF(handleSide, handleSide) / 2, QSizeF(handleSide, handleSide)));
    painter.setBrush(Qt::NoBrush);
    if (hasFocus()) {
        painter.setPen(QPen(palette().highlight(), 4));
        painter.drawRect(rect());
    }
}

std::optional<QPointF> CropView::cornerOpposite(QPointF position) const
{
    const std::array corners = cornersOf(crop());
    for (size_t index = 0; index < corners.size(); ++index) {
        if ((viewTransform().map(corners.at(index)) - position).manhattanLength() <= 1.5 * handleSide)
            return corners.at((index + 2) % corners.size());
    }
    return std::nullopt;
}

void CropView::mousePressEvent(QMouseEvent *event)
{
    m_dragView = viewTransform();
    m_fixedCorner = cornerOpposite(event->position());
    const QPointF point = viewTransform().inverted().map(event->position());
    if (event->button() == Qt::LeftButton && !m_fixedCorner && !crop().contains(point))
        centreOn(point);
    m_grip = m_crop.center() - point;
}

void CropView::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF point = viewTransform().inverted().map(event->position());
    if (!event->buttons().testFlag(Qt::LeftButton)) {
        const QPointF way = point - cornerOpposite(event->position()).value_or(point);
        setCursor(way.isNull() ? Qt::SizeAllCursor : way.x() * way.y() > 0 ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor);
    } else if (m_fixedCorner) {
        const QPointF way = point - *m_fixedCorner;
        const QSizeF size =
            QSizeF(m_target).scaled(std::abs(way.x()) + 1, std::abs(way.y()) + 1, Qt::KeepAspectRatioByExpanding);
        const QPointF half(std::copysign(size.width() / 2, way.x()), std::copysign(size.height() / 2, way.y()));
        setCrop(cropAround(*m_fixedCorner + half, cropZoom({{}, size}, m_picture, m_target), m_picture, m_target));
    } else {
        centreOn(point + m_grip);
    }
}

void CropView::mouseReleaseEvent(QMouseEvent * /*event*/)
{
    m_dragView.reset();
    update();
}

void CropView::stepZoom(double steps)
{
    // Between whole scales, one step would often show nothing.
    const QRectF before = crop();
    for (int tries = m_wholePixels && std::abs(steps) >= 1 ? 8 : 1; tries > 0 && crop().size() == before.size();
         --tries)
        setZoom(zoom() * std::pow(cropZoomStep, steps));
}

void CropView::wheelEvent(QWheelEvent *event)
{
    stepZoom(event->angleDelta().y() / double(QWheelEvent::DefaultDeltasPerStep));
}

void CropView::keyPressEvent(QKeyEvent *event)
{
    if (const QPointF step = arrowStep(*event); !step.isNull())
        centreOn(m_crop.center() + step * m_crop.width() / m_target.width());
    else if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Equal)
        stepZoom(1);
    else if (event->key() == Qt::Key_Minus)
        stepZoom(-1);
    else
        QWidget::keyPressEvent(event);
}

} // namespace itomaki
