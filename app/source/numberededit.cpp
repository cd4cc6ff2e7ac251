#include "app/source/numberededit.h"

#include "app/textview/sourcestyle.h"

#include <QPainter>
#include <QTextBlock>

namespace itomaki {

NumberedEdit::NumberedEdit(QWidget *parent) : MarginEdit(parent)
{
    setFont(sourceFont());
    connect(this, &QPlainTextEdit::blockCountChanged, this, &NumberedEdit::fitMargin);
    fitMargin();
}

void NumberedEdit::changeEvent(QEvent *event)
{
    MarginEdit::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        fitMargin();
}

void NumberedEdit::fitMargin()
{
    const QString widest(QString::number(std::max(blockCount(), 100)).size(), '9');
    setMargins(fontMetrics().height() + fontMetrics().horizontalAdvance(widest) + 6, 0);
}

void NumberedEdit::paintMargins(QPainter &painter)
{
    const int width = viewportMargins().left();
    painter.fillRect(0, 0, width, height(), palette().window());
    painter.setFont(font());
    const QColor quiet = SourceColours(palette()).comment;
    const int line = fontMetrics().height();
    for (const QTextBlock &block : visibleBlocks()) {
        const int top = topOf(block);
        painter.setPen(block == textCursor().block() ? palette().windowText().color() : quiet);
        painter.drawText(0, top, width - 4, line, Qt::AlignRight, QString::number(block.blockNumber() + 1));
        lineIcon(block.blockNumber()).paint(&painter, 2, top + 1, line - 2, line - 2);
    }
}

} // namespace itomaki
