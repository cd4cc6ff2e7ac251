#pragma once

#include "app/problems/problemmodel.h"

#include <QWidget>

class QLineEdit;
class QPushButton;
class QToolButton;

namespace itomaki {

class ProblemChecker;
class ProblemView;

/// The list of problems, with its filters.
class ProblemsPage : public QWidget
{
    Q_OBJECT

public:
    ProblemsPage(Session &session, const ProblemChecker &checker, QWidget *parent = nullptr);

    /// Goes to the next problem in the list for 1, and to the one before for -1.
    void step(int direction);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QLayout *createControls();
    void refresh();
    void reloadKeepingPlace(const ProblemFilter &filter);
    QString placeholder() const;
    void goToRow(int row);

    Session &m_session;
    const ProblemChecker &m_checker;
    ProblemModel *m_model;
    ProblemView *m_view;
    QLineEdit *m_search = nullptr;
    QMap<Severity, QToolButton *> m_toggles;
    QToolButton *m_toDos = nullptr;
    QPushButton *m_fixAll = nullptr;
};

} // namespace itomaki
