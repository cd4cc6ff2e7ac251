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
    MergeDialog(Session &session, QByteArray bytes, const QString &fileName, QWidget *parent = nullptr);

    void accept() override;

private:
    void listEncodings();
    void listDestinations();
    Result<TextTable> table() const;
    Result<MergePlan> plan() const;
    void showPlan();
    void showCurrent();
    QList<Revision> ticked() const;
    Status merge(const QList<Revision> &revisions);

    Session &m_session;
    QByteArray m_bytes;
    QString m_fileName;
    MergePlan m_plan;
    ComboBox *m_destination;
    ComboBox *m_encoding;
    QLabel *m_summary;
    QTreeWidget *m_list;
    QLabel *m_reason;
    QPlainTextEdit *m_before;
    QPlainTextEdit *m_after;
    QPushButton *m_merge = nullptr;
};

} // namespace itomaki
