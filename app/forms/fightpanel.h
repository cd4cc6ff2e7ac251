#pragma once

#include "app/session/session.h"

#include <QWidget>

class QLabel;

namespace itomaki {

class BarChart;

/// How long an enemy takes to beat and what that costs, with each weapon, early and late in a playthrough.
class FightPanel : public QWidget
{
    Q_OBJECT

public:
    FightPanel(Session &session, QString file, QWidget *parent = nullptr);

private:
    void refresh();
    void adjustWeapons();

    Session &m_session;
    QString m_file;
    QLabel *m_verdict;
    BarChart *m_chart;
};

} // namespace itomaki
