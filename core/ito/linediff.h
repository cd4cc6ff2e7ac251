#pragma once

#include "core/ito/document.h"

namespace itomaki {

/// Lines of one document that give way to lines of the other. The spans count lines, from 0.
struct Hunk
{
    Span before;
    Span after;

    bool operator==(const Hunk &) const = default;
};

/// The differences from top to bottom, line ends aside. Takes O(n log n) time, at the price of a hunk
/// that is longer than it need be where every line has a twin.
QList<Hunk> diffLines(const Document &before, const Document &after);
QList<Hunk> diffLines(const QList<QStringView> &before, const QList<QStringView> &after);

/// The names of the line ends that a document uses, the commonest first: `CRLF`, `LF` and `CR`.
QStringList lineEndNames(const Document &document);

} // namespace itomaki
