#pragma once

#include "app/session/session.h"

#include <QAbstractListModel>

namespace itomaki {

struct ProblemFilter
{
    QList<Severity> hidden;
    QString text;
    bool toDos = false;
};

/// The session's problems that pass a filter, as rows under a heading for each file.
class ProblemModel : public QAbstractListModel
{
    Q_OBJECT

public:
    /// The display role holds a problem's message or a heading.
    enum Role { WhereRole = Qt::UserRole, FixesRole };

    explicit ProblemModel(Session &session, QObject *parent = nullptr);

    void refresh(const ProblemFilter &filter);

    /// Null for a heading.
    const Problem *problem(int row) const;
    /// The row nearest to `row` that is about the same thing, or -1.
    int rowLike(const Problem &problem, int row) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

private:
    struct Row
    {
        qsizetype problem; ///< For a heading, the first below it.
        bool isHeading = false;
    };

    bool passes(const Problem &problem, const ProblemFilter &filter) const;
    QString heading(const Row &row) const;
    QString where(const Problem &problem) const;

    Session &m_session;
    Problems m_problems;
    QList<Row> m_rows;
};

/// Without the to-dos.
int countProblems(const Problems &problems, Severity severity);
/// "2 errors".
QString countedSeverity(Severity severity, int count);

} // namespace itomaki
