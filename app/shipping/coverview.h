#pragma once

#include "app/widgets/wheelsteps.h"
#include "core/shipping/cover.h"

#include <QWidget>

namespace itomaki {

/// Shows a cover, and reports how the mouse and the keys move its art.
class CoverView : public QWidget
{
    Q_OBJECT

public:
    explicit CoverView(QWidget *parent = nullptr);

    /// With the design settled.
    void showCover(const QImage &cover, const CoverDesign &design);

    QSize sizeHint() const override { return {400, 400}; }
    QSize minimumSizeHint() const override { return {240, 240}; }

signals:
    void shifted(QPoint shift);
    void zoomed(int zoom);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    int side() const { return std::min(width(), height()); }
    QPoint inArtPixels(QPointF position) const;

    QImage m_cover;
    CoverDesign m_design;
    QPoint m_grip;
    WheelSteps m_wheel;
};

} // namespace itomaki
