#pragma once

#include "core/draft/building.h"

#include <QAbstractTableModel>

namespace itomaki {

/// A draft's passages, each beside what it becomes.
class DraftModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Words, Becomes, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    static QString roleLabel(DraftRole role);

    /// `built` has been made of `draft`.
    void show(const Draft &draft, const BuiltDraft &built);

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_draft.size()); }
    int columnCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString describe(int row) const;

    Draft m_draft;
    BuiltDraft m_built;
};

} // namespace itomaki
