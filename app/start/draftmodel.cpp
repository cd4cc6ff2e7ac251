#include "app/start/draftmodel.h"

#include "app/widgets/icons.h"
#include "core/mod/labels.h"

#include <QFont>
#include <QGuiApplication>
#include <QPalette>

namespace itomaki {

QString DraftModel::roleLabel(DraftRole role)
{
    // In the order of DraftRole.
    return QStringList{tr("More of what is above"),
                       tr("The intro"),
                       tr("A step"),
                       tr("An event"),
                       tr("A card"),
                       tr("An enemy"),
                       tr("An ending"),
                       tr("An option"),
                       tr("Its success"),
                       tr("Its failure"),
                       tr("An ending's summary"),
                       tr("The title"),
                       tr("The description"),
                       tr("The author"),
                       tr("A note for myself"),
                       tr("Only a heading")}
        .at(int(role));
}

void DraftModel::show(const Draft &draft, const BuiltDraft &built)
{
    // A reset would lose the selection.
    const bool isAnother = draft.size() != m_draft.size();
    if (isAnother)
        beginResetModel();
    m_draft = draft;
    m_built = built;
    if (isAnother)
        endResetModel();
    else
        emit dataChanged(index(0, 0), index(rowCount() - 1, Becomes));
}

QVariant DraftModel::data(const QModelIndex &index, int role) const
{
    const Passage &passage = m_draft.at(index.row());
    const Address &address = m_built.landings.at(index.row()).address;
    if (role == Qt::DisplayRole)
        return index.column() == Words ? passage.text.left(4 * excerptLength) : describe(index.row());
    if (role == Qt::FontRole && (passage.heading > 0 || (index.column() == Becomes && beginsPart(passage.role)))) {
        QFont bold;
        bold.setBold(true);
        return bold;
    }
    if (role == Qt::ForegroundRole && address.isNull())
        return QGuiApplication::palette().placeholderText();
    if (role == Qt::DecorationRole && index.column() == Becomes && address.isNote)
        return icon("sticky");
    return {};
}

QVariant DraftModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return section == Words ? tr("Your draft") : tr("Becomes");
}

QString DraftModel::describe(int row) const
{
    const Landing &landing = m_built.landings.at(row);
    if (landing.address.isNull())
        return roleLabel(m_draft.at(row).role);
    QStringList facts = landing.rules;
    if (landing.step)
        facts.prepend(tr("on step %1").arg(*landing.step + 1));
    // The rows above an option have named its event.
    const QString label =
        (landing.address.option() ? labelInPart : addressLabel)(m_built.mystery.snapshot(), landing.address);
    return (label + '\n' + facts.join(", ")).trimmed();
}

} // namespace itomaki
