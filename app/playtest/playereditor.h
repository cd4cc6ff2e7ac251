#pragma once

#include "app/playtest/playtest.h"
#include "app/widgets/controls.h"

class QLabel;
class QMenu;
class QSpinBox;
class QToolButton;

namespace itomaki {

/// The figures and cards that the playtest and the routes start with.
class PlayerEditor : public QWidget
{
    Q_OBJECT

public:
    PlayerEditor(Session &session, Playtest &playtest, QWidget *parent = nullptr);

private:
    QLayout *createCircumstances();
    void changePlayer(const std::function<void(Player &)> &change);
    void showPlayer();
    void showRun();
    void listCards(QMenu &menu);

    Session &m_session;
    Playtest &m_playtest;
    QList<QSpinBox *> m_starts; ///< By quantity.
    QList<QLabel *> m_nows;
    ComboBox *m_threat = nullptr;
    ComboBox *m_weapon = nullptr;
    QSpinBox *m_level = nullptr;
    QToolButton *m_bring;
    QLabel *m_cards;
};

} // namespace itomaki
