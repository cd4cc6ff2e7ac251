#pragma once

#include "app/stage/texttool.h"
#include "core/screens/hotspots.h"

#include <QTimer>
#include <QWidget>

namespace itomaki {

/// Lies over the preview's screen, except during a playtest, and takes the author's keys, clicks and drops.
class ScreenEditor : public QWidget
{
    Q_OBJECT

public:
    ScreenEditor(Session &session, PreviewPane &preview);

    void reveal(const Target &target);
    const TextTool &text() const { return m_text; }
    QList<Hotspot> hotspots() const;

    QVariant inputMethodQuery(Qt::InputMethodQuery query) const override;

protected:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent *event) override;
    void inputMethodEvent(QInputMethodEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dragLeaveEvent(QDragLeaveEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    enum class Drag { None, Selecting, Corner, Click };

    bool takesTyping(const Address &field) const;
    void followCurrent();
    void caretMoved();
    std::optional<Hotspot> hotspotUnder(QPointF position) const;
    std::optional<Hotspot> pictureUnder(QPointF position) const;
    /// Null if a text takes what is on the clipboard.
    Address pictureToPasteInto() const;
    void pressText(const Address &field, QPoint point, bool extend);
    QRect draggedBox(QPointF position) const;
    /// With a position in the text, it also offers what can be done there.
    void showMenu(QPoint globalPosition, std::optional<int> position);
    /// A playtest takes the screen.
    void giveWay();
    void setHovered(const std::optional<Hotspot> &hovered, bool pointerIsOver);

    Session &m_session;
    PreviewPane &m_preview;
    TextTool m_text;
    bool m_hasKeyboard = false; ///< Also while a menu or another program has it for a while.
    bool m_clickedInField = false;
    QTimer m_blink;
    bool m_caretLit = false;
    bool m_pointerIsOver = false;
    std::optional<Hotspot> m_hovered;
    Drag m_drag = Drag::None;
    QPoint m_pressedAt;
    std::optional<Hotspot> m_pressed;
};

} // namespace itomaki
