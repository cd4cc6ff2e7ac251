#include "app/source/numberededit.h"

#include "app/common/sourcestyle.h"

#include <QPainter>
#include <QTextBlock>

namespace itomaki {

class NumberedEdit::Margin : public QWidget
{
public:
    explicit Margin(NumberedEdit *edit) : QWidget(edit), m_edit(edit) {}

protected:
    void paintEvent(QPaintEvent *) override { m_edit->paintMargin(); }

private:
    NumberedEdit *m_edit;
};

NumberedEdit::NumberedEdit(QWidget *parent) : QPlainTextEdit(parent), m_margin(new Margin(this))
{
    setFont(sourceFont());
    connect(this, &QPlainTextEdit::blockCountChanged, this, &NumberedEdit::placeMargin);
    connect(this, &QPlainTextEdit::updateRequest, m_margin, qOverload<>(&QWidget::update));
    placeMargin();
}

QList<QTextBlock> NumberedEdit::visibleBlocks() const
{
    QList<QTextBlock> blocks;
    QTextBlock block = firstVisibleBlock();
    for (double top = contentOffset().y(); block.isValid() && top < viewport()->height(); block = block.next()) {
        blocks.append(block);
        top += blockBoundingRect(block).height();
    }
    return blocks;
}

void NumberedEdit::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    placeMargin();
}

void NumberedEdit::changeEvent(QEvent *event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        placeMargin();
}

void NumberedEdit::placeMargin()
{
    const QString widest(QString::number(std::max(blockCount(), 100)).size(), '9');
    const int width = fontMetrics().height() + fontMetrics().horizontalAdvance(widest) + 6;
    if (viewportMargins().left() != width)
        setViewportMargins(width, 0, 0, 0);
    m_margin->setGeometry(contentsRect().x(), contentsRect().y(), width, contentsRect().height());
}

void NumberedEdit::paintMargin()
{
    QPainter painter(m_margin);
    painter.fillRect(m_margin->rect(), palette().window());
    painter.setFont(font());
    const QColor quiet = SourceColours(palette()).comment;
    const int height = fontMetrics().height();
    for (const QTextBlock &block : visibleBlocks()) {
        const int top = qRound(blockBoundingGeometry(block).translated(contentOffset()).top());
        painter.setPen(block == textCursor().block() ? palette().windowText().color() : quiet);
        painter.drawText(0, top, m_margin->width() - 4, height, Qt::AlignRight,
                         QString::number(block.blockNumber() + 1));
        lineIcon(block.blockNumber()).paint(&painter, 2, top + 1, height - 2, height - 2);
    }
}

} // namespace itomaki
