#pragma once

#include "core/ito/syntax.h"

#include <functional>

namespace itomaki {

bool isCurlyQuote(QChar c);

/// The span without the white space, and any stray BOM, at its ends.
Span trimmedSpan(QStringView text, Span span);

bool startsComment(QStringView text);

/// Fills in the value of `entry`, which starts at `begin` on the entry's line. An unclosed quote may
/// go on over the following lines, up to the first for which `isBoundary` holds.
void scanValue(Entry &entry, QStringView text, const QList<Line> &lines, int begin,
               const std::function<bool(const Line &)> &isBoundary);

} // namespace itomaki
