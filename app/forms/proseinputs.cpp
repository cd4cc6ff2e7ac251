#include "app/forms/proseinputs.h"

#include "app/textview/spellcheck.h"
#include "app/textview/spellingmarks.h"
#include "app/textview/textcursors.h"
#include "app/widgets/controls.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QPainter>

namespace itomaki {

ProseLine::ProseLine(Session &session, Address field) : m_session(session), m_field(std::move(field))
{
    connect(&SpellCheck::of(session), &SpellCheck::changed, this, qOverload<>(&QWidget::update));
}

void ProseLine::paintEvent(QPaintEvent *event)
{
    QLineEdit::paintEvent(event);
    const QString value = text();
    const QList<Span> words =
        markedWords(SpellCheck::of(m_session).shown().speller(), m_field, value, hasFocus() ? cursorPosition() : -1);
    if (words.isEmpty())
        return;
    // The caret is all that tells how far the line has scrolled.
    const QRectF caret = cursorRect();
    const auto advance = [&](int position) { return QFontMetricsF(font()).horizontalAdvance(value.first(position)); };
    const qreal start = caret.center().x() - advance(cursorPosition());
    QPainter painter(this);
    painter.setClipRect(rect().adjusted(2, 0, -2, 0));
    for (const Span word : words)
        drawSquiggle(painter,
                     {QPointF(start + advance(word.begin), caret.top()),
                      QPointF(start + advance(word.end), caret.bottom() - 1)});
}

void ProseLine::contextMenuEvent(QContextMenuEvent *event)
{
    QMenu *menu = withoutUndo(createStandardContextMenu());
    const int position =
        event->reason() == QContextMenuEvent::Mouse ? cursorPositionAt(event->pos()) : cursorPosition();
    addSpellingActions(*menu, m_session, SpellCheck::of(m_session).shown().speller(), m_field, text(), position,
                       [this](Span word, const QString &replacement) {
                           setSelection(word.begin, word.length());
                           insert(replacement);
                       });
    menu->popup(event->globalPos());
}

ProseBox::ProseBox(Session &session, Address field) : m_session(session), m_field(std::move(field))
{
    connect(&SpellCheck::of(session), &SpellCheck::changed, viewport(), qOverload<>(&QWidget::update));
}

QString ProseBox::text() const
{
    return document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
}

void ProseBox::paintEvent(QPaintEvent *event)
{
    for (QTextBlock block = firstVisibleBlock(); block.isValid() && blockBoundingGeometry(block).top() < height();
         block = block.next()) {
        const int caret = hasFocus() ? textCursor().position() - block.position() : -1;
        setBlockFormats(
            document(), block,
            squiggleFormats(markedWords(SpellCheck::of(m_session).shown().speller(), m_field, block.text(), caret)));
    }
    QPlainTextEdit::paintEvent(event);
}

void ProseBox::contextMenuEvent(QContextMenuEvent *event)
{
    QMenu *menu = withoutUndo(createStandardContextMenu());
    const int position =
        (event->reason() == QContextMenuEvent::Mouse ? cursorForPosition(event->pos()) : textCursor()).position();
    addSpellingActions(
        *menu, m_session, SpellCheck::of(m_session).shown().speller(), m_field, text(), position,
        [this](Span word, const QString &replacement) { cursorOver(document(), word).insertText(replacement); });
    menu->popup(event->globalPos());
}

} // namespace itomaki
