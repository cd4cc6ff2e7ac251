#pragma once

#include "app/session/session.h"
#include "core/text/exchange.h"
#include "core/text/merging.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace itomaki {

class ComboBox;

class WordChanges;

/// Shows what a file's targets would change and what has to be skipped, and merges the ticked ones as one undo step.
class MergeDialog : public QDialog
{
    Q_OBJECT

public:
    MergeDialog(Session &session, QByteArray bytes, const QString &fileName, QWidget *parent = nullptr);

    void accept() override;

private:
    /// A row of the list. Only some have a revision that can be taken, but each can become a note.
    struct Entry
    {
        QString where; ///< If the revision has no field.
        Revision revision;
        QString reason;
        enum class Kind { Change, Doubt, Skipped, Remark } kind = Kind::Change;
    };

    void listEncodings();
    void listDestinations();
    Result<TextTable> table() const;
    Result<MergePlan> plan() const;
    void showPlan();
    void showCurrent();
    void listEntries();
    bool isTicked(int row, int column) const;
    void enableMerge();
    Status merge(const QList<Revision> &revisions, const QList<Remark> &remarks);

    Session &m_session;
    QByteArray m_bytes;
    QString m_fileName;
    MergePlan m_plan;
    QList<Entry> m_entries;
    ComboBox *m_destination;
    ComboBox *m_encoding;
    QLabel *m_summary;
    QTreeWidget *m_list;
    QLabel *m_reason;
    WordChanges *m_words;
    QPushButton *m_merge = nullptr;
};

} // namespace itomaki
