#pragma once

#include "app/playtest/playtest.h"

class QLabel;
class QMenu;
class QSpinBox;
class QToolButton;

namespace itomaki {

/// A narrow spin box that the wheel changes only while it has the focus.
QSpinBox *createNumberBox(const QString &objectName, const QString &accessibleName, int minimum, int maximum);

/// The figures and cards that the playtest and the routes start with.
class PlayerEditor : public QWidget
{
    Q_OBJECT

public:
    /// The routes depend on the six stats alone. The playtest shows every figure, and what has become of it.
    enum class Shows { Stats, Run };

    PlayerEditor(Session &session, Playtest &playtest, Shows shows, QWidget *parent = nullptr);

private:
    void showPlayer();
    void showRun();
    void listCards(QMenu &menu);

    Session &m_session;
    Playtest &m_playtest;
    QList<QSpinBox *> m_starts; ///< By quantity.
    QList<QLabel *> m_nows;
    QToolButton *m_bring;
    QLabel *m_cards;
};

} // namespace itomaki
