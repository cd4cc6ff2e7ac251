#pragma once

#include "app/session/session.h"
#include "core/screens/layout.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QLabel;
class QScrollArea;
class QToolButton;

namespace itomaki {

class ScreenView;

/// The game's screen for the current field, with the controls below it.
class PreviewPane : public QWidget
{
    Q_OBJECT

public:
    explicit PreviewPane(Session &session, QWidget *parent = nullptr);

    const Screen &shownScreen() const { return m_screen; }
    ScreenView &view() { return *m_view; }

    /// Shows a playtest's screen, and stops following the current field until endPlay(). The view
    /// takes the keys 1 to 3 for the buttons, and Enter or Space for the first.
    void showPlay(const Screen &screen, const ScreenState &state);
    void endPlay();

    void saveScreen();

    QSize sizeHint() const override;

signals:
    /// Only while playing.
    void buttonPressed(int button);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    QLayout *createControls();
    QWidget *createPaletteBox();
    QWidget *createZoomBox();
    void follow(const Address &address);
    void turn(int by);
    void handleClick(QPoint point);
    void refresh();
    void redraw();
    QList<Screen> siblings() const;
    void fitHeight();

    Session &m_session;
    Screen m_screen;
    ScreenState m_state;
    bool m_playing = false;
    QTimer m_animation;
    QElapsedTimer m_clock;

    QScrollArea *m_scroller;
    ScreenView *m_view;
    QToolButton *m_previous = nullptr;
    QToolButton *m_next = nullptr;
    QLabel *m_title = nullptr;
    QLabel *m_estimate = nullptr;
};

} // namespace itomaki
