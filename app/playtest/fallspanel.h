#pragma once

#include "app/session/session.h"
#include "app/work/background.h"
#include "core/story/falls.h"

#include <QWidget>

class QLabel;

namespace itomaki {

class BarChart;
class ComboBox;

/// How deadly the mystery is: for three typical players, and for one of them along the story.
class FallsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit FallsPanel(Session &session, QWidget *parent = nullptr);

    void refresh(int pause);

private:
    void present(const QList<Falls> &falls);
    void chartScenes();

    Session &m_session;
    QLabel *m_verdict;
    BarChart *m_players;
    ComboBox *m_player;
    BarChart *m_scenes;
    QList<Falls> m_falls;
    Background<QList<Falls>> m_background{std::bind_front(&FallsPanel::present, this)};
};

} // namespace itomaki
