#pragma once

#include "core/base/result.h"
#include "core/draft/passage.h"

namespace itomaki {

/// The paragraphs of a Word document as they are, with U+2028 for a line break. Footnotes and comments come last, as
/// notes.
Result<Draft> readDocx(const QString &path);

/// One part of such a document, with its `styles.xml`. Empty if either is not well-formed.
std::optional<Draft> paragraphsOfDocx(const QByteArray &part, const QByteArray &styles);

} // namespace itomaki
