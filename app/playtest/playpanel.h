#pragma once

#include "app/playtest/playtest.h"
#include "app/widgets/controls.h"

class QLabel;
class QListWidget;
class QToolButton;

namespace itomaki {

/// Below the preview: the playtest's buttons, the player's sheet and the log.
class PlayPanel : public QWidget
{
    Q_OBJECT

public:
    PlayPanel(Session &session, Playtest &playtest, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QLayout *createControls();
    QLayout *createStatus();
    void listSteps();
    std::optional<int> chosenStep() const;
    void refresh();
    void showLog();
    QString status() const;
    void showAssumptions();

    Session &m_session;
    Playtest &m_playtest;
    QToolButton *m_start = nullptr;
    QToolButton *m_edit = nullptr;
    QToolButton *m_back = nullptr;
    ComboBox *m_from = nullptr;
    QWidget *m_warning = nullptr;
    QLabel *m_status = nullptr;
    QWidget *m_rounds = nullptr;
    QListWidget *m_log;
    QList<LogLine> m_shownLog;
};

} // namespace itomaki
