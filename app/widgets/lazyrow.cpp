#include "app/widgets/lazyrow.h"

#include "app/widgets/plaintext.h"

namespace itomaki {

QVariant LazyRow::data(int column, int role) const
{
    if (role == Qt::DisplayRole)
        return texts().columns.value(column);
    if (role == Qt::ToolTipRole && column == 0 && !texts().toolTip.isEmpty())
        return plainToolTip(texts().toolTip);
    if (role == Qt::FontRole && texts().isItalic) {
        QFont italic;
        italic.setItalic(true);
        return italic;
    }
    return QTreeWidgetItem::data(column, role);
}

void LazyRow::refresh()
{
    if (const std::optional<Texts> old = std::exchange(m_texts, std::nullopt); old && *old != texts())
        emitDataChanged();
}

const LazyRow::Texts &LazyRow::texts() const
{
    if (!m_texts)
        m_texts = m_describe();
    return *m_texts;
}

} // namespace itomaki
