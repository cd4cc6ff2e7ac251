#pragma once

#include "app/session/session.h"
#include "app/textview/spellcheck.h"

#include <QTextLayout>

class QMenu;
class QPainter;

/// How every editor shows a misspelt word, and what it offers for one.
namespace itomaki {

/// The words to mark in a field's text. One that ends at the caret is still being typed.
QList<Span> markedWords(const Speller &speller, const Address &field, const QString &text, int caret = -1);
/// `offset` is where the text begins in its block.
QList<QTextLayout::FormatRange> squiggleFormats(const QList<Span> &words, int offset = 0);
/// For text that Qt does not lay out. The wave runs along the lower edge of the word.
void drawSquiggle(QPainter &painter, const QRectF &word, qreal height = 2);

using ReplaceWord = std::function<void(Span word, const QString &replacement)>;

/// Puts suggestions at the top of a menu, if the word at that position is misspelt.
void addSpellingActions(QMenu &menu, Session &session, const Speller &speller, const Address &field,
                        const QString &text, int position, const ReplaceWord &replace);
void addWordToMod(Session &session, QWidget *parent, const Address &field, const QString &word);

} // namespace itomaki
