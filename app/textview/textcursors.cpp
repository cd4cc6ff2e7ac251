#include "app/textview/textcursors.h"

#include "core/ito/editortext.h"

#include <QKeyEvent>
#include <QTextCursor>
#include <QTextDocument>

namespace itomaki {

bool typesText(const QKeyEvent &event)
{
    // AltGr arrives as Ctrl and Alt together, and types characters.
    const Qt::KeyboardModifiers held = event.modifiers() & (Qt::ControlModifier | Qt::AltModifier);
    const QString text = event.text();
    const bool printable = !text.isEmpty()
        && (text.front().isPrint() || text.front().isSurrogate() || text.front().category() == QChar::Other_Format);
    return printable && held != Qt::ControlModifier && held != Qt::AltModifier;
}

QTextCursor cursorOver(QTextDocument *document, Span span)
{
    const int last = document->characterCount() - 1;
    QTextCursor cursor(document);
    cursor.setPosition(std::min(span.begin, last));
    cursor.setPosition(std::min(span.end, last), QTextCursor::KeepAnchor);
    return cursor;
}

QString rawText(QString documentText)
{
    return documentText.replace(QChar::ParagraphSeparator, '\n').replace(QChar::LineSeparator, '\n');
}

std::optional<int> replaceChanged(QTextDocument *document, Span range, const QString &wanted)
{
    const QString shown = cursorOver(document, range).selectedText().replace(QChar::ParagraphSeparator, '\n');
    if (shown == wanted)
        return std::nullopt;
    const Splice change = narrowed({{0, int(shown.size())}, wanted}, shown);
    QTextCursor cursor = cursorOver(document, {range.begin + change.span.begin, range.begin + change.span.end});
    cursor.insertText(change.text);
    return cursor.position();
}

void setBlockFormats(QTextDocument *document, const QTextBlock &block, const QList<QTextLayout::FormatRange> &formats)
{
    // An input method keeps the look of its unfinished text among the same formats.
    if (block.layout()->preeditAreaText().isEmpty() && block.layout()->formats() != formats) {
        block.layout()->setFormats(formats);
        document->markContentsDirty(block.position(), block.length());
    }
}

} // namespace itomaki
