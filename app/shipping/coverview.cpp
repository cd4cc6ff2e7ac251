#include "app/shipping/coverview.h"

#include "app/widgets/controls.h"

#include <QKeyEvent>
#include <QPainter>

namespace itomaki {

CoverView::CoverView(QWidget *parent) : QWidget(parent)
{
    setObjectName("cover");
    setAccessibleName(tr("Cover"));
    setAccessibleDescription(tr("The arrow keys move the art."));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::SizeAllCursor);
}

void CoverView::showCover(const QImage &cover, const CoverDesign &design)
{
    m_cover = cover;
    m_design = design;
    update();
}

void CoverView::paintEvent(QPaintEvent * /*event*/)
{
    // The painter's own smoothing skips pixels, which turns dithering into stripes.
    const QRect square((width() - side()) / 2, (height() - side()) / 2, side(), side());
    QPainter painter(this);
    painter.drawImage(
        square, m_cover.scaled(square.size() * devicePixelRatio(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    painter.setPen(QPen(hasFocus() ? palette().highlight() : palette().mid(), 1));
    painter.drawRect(square.adjusted(0, 0, -1, -1));
}

void CoverView::mousePressEvent(QMouseEvent *event)
{
    m_grip = m_design.shift - inArtPixels(event->position());
}

void CoverView::mouseMoveEvent(QMouseEvent *event)
{
    emit shifted(m_grip + inArtPixels(event->position()));
}

void CoverView::wheelEvent(QWheelEvent *event)
{
    emit zoomed(m_design.zoom + m_wheel.take(*event));
}

void CoverView::keyPressEvent(QKeyEvent *event)
{
    if (const QPoint step = arrowStep(*event); step.isNull())
        QWidget::keyPressEvent(event);
    else
        emit shifted(m_design.shift + step);
}

QPoint CoverView::inArtPixels(QPointF position) const
{
    return (position * coverSide / side() / m_design.zoom).toPoint();
}

} // namespace itomaki
