#pragma once

#include "core/packs/overview.h"

#include <QAbstractTableModel>

namespace itomaki {

/// A pack's random events, with what each costs or gives.
class PoolModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Title, Place, Tests, Stamina, Reason, Doom, Experience, Worth, Best, ColumnCount };
    static constexpr int SortRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    void setEvents(const QList<PoolEvent> &events);
    const QList<PoolEvent> &events() const { return m_events; }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QList<PoolEvent> m_events;
};

/// With its sign and one decimal.
QString signedFigure(double figure);

} // namespace itomaki
