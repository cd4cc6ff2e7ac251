#pragma once

#include "app/textview/sourcestyle.h"
#include "core/checks/problem.h"

#include <QTextLayout>

namespace itomaki {

enum class MarkKind { Dropped, Misread, Error, Warning, Note };

/// Something to point out in a document's text.
struct SourceMark
{
    MarkKind kind = MarkKind::Note;
    Span span;
    Problem problem; ///< Only the message, where the mark is about the game's reading.
};

using SourceMarks = QList<SourceMark>;

SourceMarks readingMarks(const Document &document);
SourceMarks problemMarks(const Document &document, const QString &file, const Problems &problems);

QTextCharFormat markFormat(MarkKind kind, const SourceColours &colours);

/// The colours and marks of one line, from the document's own parse so that the two cannot disagree.
QList<QTextLayout::FormatRange> lineFormats(const Document &document, int line, const SourceMarks &marks,
                                            const SourceColours &colours);

} // namespace itomaki
