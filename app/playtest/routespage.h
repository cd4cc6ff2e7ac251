#pragma once

#include "app/playtest/playtest.h"

#include <QScrollArea>

class QCheckBox;
class QLabel;
class QPushButton;

namespace itomaki {

class BarChart;
class FallsPanel;

/// Each ending's chance and a route to it. It follows the files only while it can be seen.
class RoutesPage : public QScrollArea
{
    Q_OBJECT

public:
    RoutesPage(Session &session, Playtest &playtest, QWidget *parent = nullptr);

signals:
    /// The player is set up in the playtest's panel.
    void playerWanted();

protected:
    void showEvent(QShowEvent *event) override;

private:
    struct EndingRow
    {
        QWidget *widget = nullptr;
        QLabel *title = nullptr;
        QLabel *route = nullptr;
        QPushButton *replay = nullptr;
    };

    QWidget *createEndingRow(int row);
    void refresh(int pause);
    void present(const Routes &routes);
    void chartChances();
    void chartExtremes();

    Session &m_session;
    Playtest &m_playtest;
    QLabel *m_caveats;
    BarChart *m_chances;
    BarChart *m_extremes;
    FallsPanel *m_falls;
    QCheckBox *m_countFights;
    QList<EndingRow> m_rows;
    Routes m_routes;
    Background<Routes> m_background;
    bool m_stale = true;
};

} // namespace itomaki
