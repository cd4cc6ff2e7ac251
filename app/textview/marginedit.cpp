#include "app/textview/marginedit.h"

#include "app/widgets/plaintext.h"

#include <QApplication>
#include <QPainter>
#include <QTextBlock>
#include <QToolTip>

namespace itomaki {

MarginEdit::MarginEdit(QWidget *parent) : QPlainTextEdit(parent), m_margins(new QWidget(this))
{
    m_margins->setObjectName("margins");
    m_margins->lower();
    m_margins->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, this, [this](const QRect &rect, int scrolled) {
        // The caret's blinking is the one change that leaves the margins alone.
        if (scrolled != 0)
            updateMargins();
        else if (rect.width() > viewport()->width() / 2)
            updateMarginsBeside(rect);
    });
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        if (std::exchange(m_caretBlock, textCursor().blockNumber()) != textCursor().blockNumber())
            updateMargins();
    });
}

void MarginEdit::setMargins(int left, int right)
{
    if (viewportMargins() != QMargins(left, 0, right, 0))
        setViewportMargins(left, 0, right, 0);
    m_margins->setGeometry(viewport()->geometry() + viewportMargins());
}

void MarginEdit::updateMargins()
{
    updateMarginsBeside(viewport()->rect());
}

void MarginEdit::updateMarginsBeside(const QRect &text)
{
    m_margins->update(QRegion(0, text.top(), m_margins->width(), text.height())
                      - (m_margins->rect() - viewportMargins()));
}

QList<QTextBlock> MarginEdit::visibleBlocks() const
{
    QList<QTextBlock> blocks;
    QTextBlock block = firstVisibleBlock();
    for (double top = contentOffset().y(); block.isValid() && top < viewport()->height(); block = block.next()) {
        blocks.append(block);
        top += blockBoundingRect(block).height();
    }
    return blocks;
}

int MarginEdit::topOf(const QTextBlock &block) const
{
    return qRound(blockBoundingGeometry(block).translated(contentOffset()).top());
}

void MarginEdit::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    m_margins->setGeometry(viewport()->geometry() + viewportMargins());
}

bool MarginEdit::eventFilter(QObject *watched, QEvent *event)
{
    if (watched != m_margins)
        return QPlainTextEdit::eventFilter(watched, event);
    if (event->type() == QEvent::Paint) {
        QPainter painter(m_margins);
        painter.setClipRect(static_cast<QPaintEvent *>(event)->rect());
        paintMargins(painter);
    } else if (event->type() == QEvent::ToolTip) {
        const auto *help = static_cast<QHelpEvent *>(event);
        QToolTip::showText(help->globalPos(), plainToolTip(marginToolTip(help->pos())), this);
    } else if (event->type() == QEvent::Wheel) {
        QApplication::sendEvent(viewport(), event);
    } else {
        return false;
    }
    return true;
}

} // namespace itomaki
