#pragma once

#include <QImage>
#include <QWidget>

namespace itomaki {

/// A picture, perhaps with another over it, and rectangles to be dragged and resized by mouse or keys.
class BoxView : public QWidget
{
    Q_OBJECT

public:
    /// What becomes of a rectangle whose edges are dragged, within a picture of that size.
    using Drag = QRect (*)(const QRect &, Qt::Edges, QPoint, QSize);

    explicit BoxView(Drag drag, QWidget *parent = nullptr);

    /// The rectangles are in the units of `size`, which the picture is stretched to.
    void setPicture(const QImage &picture, QSize size);
    void setOverlay(const QImage &overlay);
    void setOverlayOpacity(double opacity);
    /// Later ones lie on top.
    void setBoxes(const QList<QRect> &boxes, int current);

    QPoint mapFromPicture(QPointF point) const { return viewTransform().map(point).toPoint(); }

    QSize minimumSizeHint() const override { return {400, 240}; }

signals:
    void picked(int box);
    /// The current box, while it is on its way.
    void moved(const QRect &rect);
    void dropped();

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Grip
    {
        int box = -1;
        Qt::Edges edges;
        QRect rect;
        QPointF point;
    };

    QTransform viewTransform() const;
    Grip gripAt(QPointF position) const;
    void paintBox(QPainter &painter, int box) const;

    Drag m_drag;
    QImage m_picture;
    QSize m_size;
    QImage m_overlay;
    double m_opacity = 0;
    QList<QRect> m_boxes;
    int m_current = -1;
    Grip m_held;
};

} // namespace itomaki
