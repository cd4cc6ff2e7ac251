#pragma once

#include "app/session/session.h"

#include <QListView>

namespace itomaki {

class PreviewPane;
class StoryboardModel;

/// Every screen as a thumbnail: in one row, or in as many as there is room for. Pages and steps can be dragged.
class StoryboardView : public QListView
{
    Q_OBJECT

public:
    StoryboardView(Session &session, PreviewPane &preview, QWidget *parent = nullptr);

    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    void fitThumbnails();
    void followPreview();
    void visitRow(int row);
    void endDrag();
    int dropRowAt(QPoint position) const;

    Session &m_session;
    PreviewPane &m_preview;
    StoryboardModel *m_model;
    bool m_following = false;
    QPoint m_pressedAt;
    int m_pressedRow = -1;
    int m_dropRow = -1; ///< While a screen is dragged: the one whose place it would take.
};

} // namespace itomaki
