#include "app/problems/problemmodel.h"

#include "app/commands/applyfix.h"
#include "app/widgets/icons.h"
#include "core/base/tr.h"
#include "core/mod/labels.h"
#include "core/mod/paths.h"

namespace itomaki {

ProblemModel::ProblemModel(Session &session, QObject *parent) : QAbstractListModel(parent), m_session(session) {}

void ProblemModel::refresh(const ProblemFilter &filter)
{
    beginResetModel();
    m_problems = m_session.problems();
    m_rows.clear();
    // What would trouble a player comes first.
    std::ranges::stable_partition(m_problems, [](const Problem &one) { return one.severity != Severity::Note; });
    for (qsizetype index = 0; index < m_problems.size(); ++index) {
        const Problem &candidate = m_problems.at(index);
        if (!passes(candidate, filter))
            continue;
        const Problem *last = problem(int(m_rows.size()) - 1);
        if (!last || last->address.file != candidate.address.file
            || (last->severity == Severity::Note) != (candidate.severity == Severity::Note))
            m_rows.append({index, true});
        m_rows.append({index, false});
    }
    endResetModel();
}

bool ProblemModel::passes(const Problem &problem, const ProblemFilter &filter) const
{
    const auto has = [&filter](const QString &text) { return text.contains(filter.text, Qt::CaseInsensitive); };
    return (problem.isToDo() ? filter.toDos : !filter.hidden.contains(problem.severity))
        && (has(problem.message) || has(problem.code) || has(problem.address.file)
            || has(addressLabel(m_session.snapshot(), problem.address)));
}

const Problem *ProblemModel::problem(int row) const
{
    return row >= 0 && row < m_rows.size() && !m_rows[row].isHeading ? &m_problems[m_rows[row].problem] : nullptr;
}

int ProblemModel::rowLike(const Problem &problem, int row) const
{
    int best = -1;
    std::pair bestScore(true, INT_MAX);
    for (int index = 0; index < m_rows.size(); ++index) {
        const Problem *other = this->problem(index);
        if (!other || other->code != problem.code || other->address.file != problem.address.file
            || other->address.section != problem.address.section || other->address.key != problem.address.key)
            continue;
        if (const std::pair score(other->message != problem.message, std::abs(index - row)); score < bestScore) {
            best = index;
            bestScore = score;
        }
    }
    return best;
}

int ProblemModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

QVariant ProblemModel::data(const QModelIndex &index, int role) const
{
    const Problem *shown = problem(index.row());
    if (!shown)
        return index.isValid() && role == Qt::DisplayRole ? heading(m_rows[index.row()]) : QVariant();
    switch (role) {
    case Qt::DisplayRole:
        return shown->message;
    case Qt::DecorationRole:
        return problemIcon(*shown);
    case Qt::AccessibleTextRole: {
        const QStringList forms{tr("Error at %1: %2"), tr("Warning at %1: %2"), tr("Note at %1: %2")};
        return forms[int(shown->severity)].arg(where(*shown), shown->message);
    }
    case WhereRole: {
        const Problem *above = problem(index.row() - 1);
        return above && above->address == shown->address ? QString() : where(*shown);
    }
    case FixesRole:
        return remediesOf(*shown);
    default:
        return {};
    }
}

Qt::ItemFlags ProblemModel::flags(const QModelIndex &index) const
{
    return problem(index.row()) ? QAbstractListModel::flags(index) : Qt::ItemNeverHasChildren;
}

QString ProblemModel::heading(const Row &row) const
{
    const QString &file = m_problems[row.problem].address.file;
    const QString title = fileTitle(m_session.snapshot(), file);
    return m_problems[row.problem].severity == Severity::Note ? tr("%1: notes").arg(title) : title;
}

QString ProblemModel::where(const Problem &problem) const
{
    // The heading has named the file already.
    const QString label = addressLabel(m_session.snapshot(), problem.address);
    const QString title = fileTitle(m_session.snapshot(), problem.address.file) + QStringLiteral(" › ");
    return label.startsWith(title) ? label.sliced(title.size()) : label;
}

int countProblems(const Problems &problems, Severity severity)
{
    return int(std::ranges::count_if(
        problems, [severity](const Problem &problem) { return problem.severity == severity && !problem.isToDo(); }));
}

QString countedSeverity(Severity severity, int count)
{
    if (severity == Severity::Error)
        return Tr::tr("%n error(s)", nullptr, count);
    return severity == Severity::Warning ? Tr::tr("%n warning(s)", nullptr, count)
                                         : Tr::tr("%n note(s)", nullptr, count);
}

} // namespace itomaki
