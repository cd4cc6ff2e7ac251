#include "app/widgets/matchdelegate.h"

#include <QPainter>
#include <QTextLayout>
#include <QWidget>

namespace itomaki {

void MatchDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    QStyleOptionViewItem item = option;
    initStyleOption(&item, index);
    const QStyle *style = item.widget->style();
    const QRect room = style->subElementRect(QStyle::SE_ItemViewItemText, &item, item.widget).adjusted(3, 0, 0, 0);
    // A match is bold, and so wider.
    const int fits = room.width() - 3 * item.fontMetrics.averageCharWidth();
    QTextLayout text(item.fontMetrics.elidedText(std::exchange(item.text, {}), Qt::ElideRight, fits), item.font);
    style->drawControl(QStyle::CE_ItemViewItem, &item, painter, item.widget);

    QTextCharFormat found;
    found.setBackground(QColor(0xF2C94C));
    found.setForeground(Qt::black);
    found.setFontWeight(QFont::Bold);
    QList<QTextLayout::FormatRange> ranges;
    for (const Span span : m_find(text.text(), index.row()))
        ranges.append({span.begin, span.length(), found});
    text.setFormats(ranges);
    text.beginLayout();
    text.createLine().setNumColumns(int(text.text().size()));
    text.endLayout();

    painter->save();
    painter->setClipRect(room);
    painter->setPen(
        item.palette.color(item.state.testFlag(QStyle::State_Selected) ? QPalette::HighlightedText : QPalette::Text));
    text.draw(painter, QPointF(room.left(), room.center().y() + 1 - text.lineAt(0).height() / 2));
    painter->restore();
}

} // namespace itomaki
