#pragma once

#include <QImage>
#include <QWidget>

namespace itomaki {

/// A whole picture with a frame around the part that is kept. Mouse and keys move and zoom the frame.
class CropView : public QWidget
{
    Q_OBJECT

public:
    /// `overview` is the picture, or a smaller copy of it.
    CropView(QImage overview, QSize picture, QSize target, QWidget *parent = nullptr);

    QRectF crop() const;
    /// Keeps the crop to scales that are whole numbers, as pixel art needs.
    void setWholePixels(bool whole);
    void setCrop(const QRectF &crop);
    double zoom() const;
    void setZoom(double zoom);

    /// Rings these pixels of the result.
    void setStrays(const QList<QPoint> &strays);

    QSize sizeHint() const override { return {340, 250}; }
    QSize minimumSizeHint() const override { return {200, 160}; }

signals:
    void cropChanged();

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// From the picture's pixels to the widget's.
    QTransform viewTransform() const;
    void centreOn(QPointF centre);
    /// In the picture's pixels, the corner opposite the handle at a position.
    std::optional<QPointF> cornerOpposite(QPointF position) const;
    void stepZoom(double steps);

    QImage m_overview;
    QSize m_picture;
    QSize m_target;
    QRectF m_crop;
    QPointF m_grip;                       ///< From the pointer to the crop's centre, while dragging.
    std::optional<QPointF> m_fixedCorner; ///< While a handle is dragged.
    std::optional<QTransform> m_dragView; ///< The picture must not move under a drag.
    bool m_wholePixels = false;
    QList<QPoint> m_strays;
};

} // namespace itomaki
