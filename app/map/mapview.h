#pragma once

#include "app/map/mappainter.h"

#include <QGraphicsView>

namespace itomaki {

/// Shows the map, and lets the author move about it. The scene holds no items: the whole map is its background,
/// so that a new one after each edit costs the UI thread no more than a repaint.
class MapView : public QGraphicsView
{
    Q_OBJECT

public:
    const StoryMap &map() const { return m_drawing.map; }
    /// Keeps the zoom, and the selected card where it is on the screen.
    void setDrawing(const MapDrawing &drawing);

    /// The selected card, or -1.
    int selected() const { return nodeFor(m_selected); }
    /// Selects the card that a field belongs to, if there is one, and brings it into view.
    void select(const Address &field);
    void bringIntoView(const Address &field);

    qreal zoom() const { return transform().m11(); }
    void zoomBy(qreal factor);
    /// A story is taller than it is wide, and all of it at once leaves little to read.
    void fitWidth();
    void showWhole();

    const MapDrawing &drawing() const { return m_drawing; }

signals:
    void chosen(const itomaki::Address &part);
    void editWanted(const itomaki::Address &field);
    void resized();

protected:
    MapView(const Trails &trails, QWidget *parent);

    MapSpot spotAt(QPoint point) const;
    /// The field or the part that a spot stands for.
    Address addressOf(const MapSpot &spot) const;
    virtual MapMarks marks() const { return {selected()}; }

    void resizeEvent(QResizeEvent *event) override;
    void drawBackground(QPainter *painter, const QRectF &exposed) override;
    bool viewportEvent(QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    int nodeFor(const Address &field) const;
    QString describe(int node) const;
    QString describe(const MapSpot &spot) const;
    void choose(int node);
    void moveSelection(QPointF direction);
    void setZoom(qreal zoom);
    /// Scrolls so that a point of the map is at a point of the viewport.
    void pin(QPointF point, QPoint at);

    const Trails &m_trails;
    MapDrawing m_drawing;
    Address m_selected;
};

} // namespace itomaki
