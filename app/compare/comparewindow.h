#pragma once

#include "app/compare/correctionhistory.h"
#include "app/session/workbench.h"

#include <QDialog>

class QLabel;
class QTabWidget;

namespace itomaki {

class BoxesPage;
class FramePage;

/// Holds the preview against a screenshot of the game, and keeps what the author corrects.
class CompareWindow : public QDialog
{
    Q_OBJECT

public:
    explicit CompareWindow(Workbench &bench);
    ~CompareWindow() override;

protected:
    void changeEvent(QEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    QLayout *createButtons();
    void showStatus();
    void passOn();
    void takeOver();
    void resetAll();

    Workbench &m_bench;
    CorrectionHistory m_history;
    QTabWidget *m_tabs;
    FramePage *m_frame;
    BoxesPage *m_boxes;
    QLabel *m_status;
    QAction *m_passOn = nullptr;
    QAction *m_resetAll = nullptr;
};

} // namespace itomaki
