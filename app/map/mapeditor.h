#pragma once

#include "app/commands/linkcommands.h"
#include "app/map/mapview.h"

#include <QTimer>

namespace itomaki {

/// The map, with links that can be made, moved and removed.
class MapEditor : public MapView
{
    Q_OBJECT

public:
    MapEditor(Session &session, const Trails &trails, QWidget *parent = nullptr);

signals:
    /// What letting go would do, or why it would not. Empty once the drag is over.
    void dragHint(const QString &hint);

protected:
    MapMarks marks() const override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    struct Drag
    {
        NewLink link;
        QPointF origin; ///< On the map.
        QPoint pressedAt;
        QPoint pointer;
        Address start; ///< The card where letting go does nothing, unless the pointer has been away.
        bool hasBegun = false;
        bool isRefused = false;
    };

    std::optional<Drag> dragFrom(const MapSpot &spot, QPoint point) const;
    /// Null where there is no card.
    Address partAt(QPoint point) const;
    void dragTo(QPoint point);
    void scrollTowardsPointer();
    void endDrag();
    void drop(const Drag &drag);
    void setHovered(const MapSpot &spot);

    Session &m_session;
    MapSpot m_hovered;
    Address m_selectedLink;
    std::optional<Drag> m_drag;
    QTimer m_scrolling;
};

} // namespace itomaki
