#pragma once

#include "app/session/workbench.h"

class QLabel;
class QListWidget;

namespace itomaki {

/// What the window shows while no mod is open.
class WelcomePage : public QWidget
{
    Q_OBJECT

public:
    explicit WelcomePage(Workbench &bench);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *createButton(const QString &actionName, const QString &text, const QString &description);

    Workbench &m_bench;
    QLabel *m_recentTitle;
    QListWidget *m_recent;
};

} // namespace itomaki
