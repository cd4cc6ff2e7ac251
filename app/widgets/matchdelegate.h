#pragma once

#include "core/ito/syntax.h"

#include <QStyledItemDelegate>

#include <functional>

namespace itomaki {

/// Marks the parts of an item's text that a search has found.
class MatchDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    using Finder = std::function<QList<Span>(const QString &text, int row)>;

    MatchDelegate(Finder find, QObject *parent) : QStyledItemDelegate(parent), m_find(std::move(find)) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    Finder m_find;
};

} // namespace itomaki
