#pragma once

#include "app/session/session.h"
#include "core/text/exchange.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;
class QPushButton;
class QTreeWidget;

namespace itomaki {

class ComboBox;

/// Shows what a file's targets would change and what has to be skipped, and merges the ticked ones as one undo step.
class MergeDialog : public QDialog
{
    Q_OBJECT

public:
    MergeDialog(Session &session, TextTable table, const QString &fileName, QWidget *parent = nullptr);

    void accept() override;

private:
    void listDestinations(const QString &fileName);
    Result<MergePlan> plan() const;
    void showPlan();
    void showCurrent();
    QList<Revision> ticked() const;
    Status merge(const QList<Revision> &revisions);

    Session &m_session;
    TextTable m_table;
    MergePlan m_plan;
    ComboBox *m_destination;
    QLabel *m_summary;
    QTreeWidget *m_list;
    QLabel *m_reason;
    QPlainTextEdit *m_before;
    QPlainTextEdit *m_after;
    QPushButton *m_merge = nullptr;
};

} // namespace itomaki
