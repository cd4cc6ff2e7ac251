#pragma once

#include "app/session/session.h"
#include "core/base/setting.h"
#include "core/screens/layout.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QLabel;
class QScrollArea;
class QToolButton;

namespace itomaki {

class ScreenView;

/// Whether enemies and wavy art move, and outcomes have their effects.
inline const Setting<bool> motionSetting{"preview/motion", true};

/// The game's screen for the current field, with the controls below it.
class PreviewPane : public QWidget
{
    Q_OBJECT

public:
    explicit PreviewPane(Session &session, QWidget *parent = nullptr);

    const Screen &shownScreen() const { return m_screen; }
    ScreenView &view() const { return *m_view; }

    /// Lays that field's text over all else, moved by `scroll`. A null field ends that.
    void setTyping(const Address &field, QPoint scroll);
    /// Shows files that are not the project's yet, as while a corner is dragged; until the project changes.
    void setDraft(const std::optional<Snapshot> &draft);
    const Snapshot &shownFiles() const { return m_draft ? *m_draft : m_session.shown(); }
    /// Scrolls there if the screen is zoomed in.
    void bringIntoView(QPoint point);

    /// Goes to the next screen of the story for 1, and to the one before for -1.
    void turn(int direction);

    /// Shows a playtest's screen, and stops following the current field until endPlay(). The view
    /// takes the keys 1 to 3 for the buttons, and Enter or Space for the first.
    void showPlay(const Screen &screen, const ScreenState &state);
    /// Lays an outcome's effect over that screen.
    void startEffect(const QString &effect);
    void endPlay();
    /// Asks the playtest to end.
    void stopPlaying() { emit stopWanted(); }

    void saveScreen();

    /// With the screen as wide as it can be.
    int heightAt(int width) const;

signals:
    void screenChanged();
    /// Only while playing.
    void buttonPressed(int button);
    void stopWanted();

protected:
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QWidget *createControls();
    QWidget *createZoomBox();
    void follow(const Address &address);
    void showScreen(const Screen &screen, const ScreenState &state);
    void refresh();
    void redraw();
    int tick() const;

    Session &m_session;
    Screen m_screen;
    ScreenState m_state;
    Address m_typingIn;
    QPoint m_scroll;
    std::optional<Snapshot> m_draft;
    Box m_effect{.kind = BoxKind::Effect, .startTick = -1000};
    QTimer m_animation;
    QElapsedTimer m_clock;
    QScrollArea *m_scroller;
    ScreenView *m_view;
    QWidget *m_controls = nullptr;
    QToolButton *m_previous = nullptr;
    QToolButton *m_next = nullptr;
    QToolButton *m_stop = nullptr;
    QLabel *m_title = nullptr;
    QLabel *m_estimate = nullptr;
    QList<QWidget *> m_extras; ///< The controls that a narrow pane does without.
};

} // namespace itomaki
