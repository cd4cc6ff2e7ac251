#pragma once

#include "core/ito/syntax.h"

#include <QTextBlock>
#include <QTextLayout>

class QKeyEvent;

namespace itomaki {

/// Whether the key types a character, rather than giving a command.
bool typesText(const QKeyEvent &event);
/// The span is cut to the document.
QTextCursor cursorOver(QTextDocument *document, Span span);
/// With `\n` for each line break. QTextDocument::toPlainText() would turn no-break spaces into plain ones.
QString rawText(QString documentText);
/// Replaces only the part of a range that differs, which leaves the caret and the scroll position alone. Returns where
/// the change ends, if there is one.
std::optional<int> replaceChanged(QTextDocument *document, Span range, const QString &wanted);

/// For formats that are worked out just before a block is painted. They are no change to the text.
void setBlockFormats(QTextDocument *document, const QTextBlock &block, const QList<QTextLayout::FormatRange> &formats);

} // namespace itomaki
