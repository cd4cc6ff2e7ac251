#include "app/pack/poolmodel.h"

#include "app/widgets/icons.h"
#include "app/widgets/plaintext.h"
#include "core/schema/choices.h"

#include <QLocale>

namespace itomaki {
namespace {

QVariant poolValue(const PoolEvent &event, int column)
{
    QStringList tests;
    for (const QString &stat : event.tests)
        tests.append(choiceLabel(choices::stats(), stat));
    const Balance &mean = event.average;
    const QVariantList values{event.title,      choiceLabel(choices::eventLocations(), event.location),
                              tests.join(", "), mean.stamina,
                              mean.reason,      mean.doom,
                              mean.experience,  mean.worth(),
                              event.best};
    return values.value(column);
}

} // namespace

QString signedFigure(double figure)
{
    const double rounded = std::round(figure * 10) / 10;
    if (rounded == 0)
        return "0";
    return (rounded > 0 ? u'+' : u'−') + QLocale().toString(std::abs(rounded), 'f', 1);
}

void PoolModel::setEvents(const QList<PoolEvent> &events)
{
    // While the events stay the same, the view keeps its place.
    if (std::ranges::equal(events, m_events, {}, &PoolEvent::file, &PoolEvent::file)) {
        m_events = events;
        if (!events.isEmpty())
            emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
        return;
    }
    beginResetModel();
    m_events = events;
    endResetModel();
}

int PoolModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_events.size());
}

int PoolModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant PoolModel::data(const QModelIndex &index, int role) const
{
    const PoolEvent &event = m_events.at(index.row());
    const bool isFigure = index.column() >= Stamina;
    const bool warns = index.column() == Title && event.isCruel();
    switch (role) {
    case Qt::DisplayRole:
        return isFigure ? signedFigure(poolValue(event, index.column()).toDouble()) : poolValue(event, index.column());
    case SortRole:
        return poolValue(event, index.column());
    case Qt::TextAlignmentRole:
        return int(Qt::AlignVCenter | (isFigure ? Qt::AlignRight : Qt::AlignLeft));
    case Qt::DecorationRole:
        return index.column() == Title ? icon(warns ? QString("warning") : QString("event")) : QVariant();
    case Qt::AccessibleDescriptionRole:
        return warns ? tr("Cruel") : QVariant();
    case Qt::ToolTipRole:
        if (warns)
            return plainToolTip(
                tr("Cruel: even the best choice costs %1 or more on average.").arg(PoolEvent::cruelLoss));
        return isFigure ? QVariant() : plainToolTip(poolValue(event, index.column()).toString());
    default:
        return {};
    }
}

QVariant PoolModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::ToolTipRole && section >= Worth)
        return plainToolTip(section == Worth
                                ? tr("All of it in stamina, for a player who chooses at random. One stamina or reason "
                                     "counts as 2 doom, as 5 experience, or as half an item or a curse.")
                                : tr("The same for a player who always makes the best choice."));
    if (role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Event"), tr("Place"), tr("Tests"),  tr("Stamina"), tr("Reason"),
                       tr("Doom"),  tr("Exp."),  tr("In all"), tr("At best")}
        .value(section);
}

} // namespace itomaki
