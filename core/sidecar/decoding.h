#pragma once

#include "core/base/result.h"

#include <QByteArray>

#include <optional>

namespace itomaki {

/// The text of a file in UTF-8, or in UTF-16 with a BOM; null for any other.
std::optional<QString> unicodeText(const QByteArray &bytes);

/// The text of a PO or a CSV file: Unicode, or else in that code page. A code page is never guessed, since a wrong one
/// garbles every text without a sign.
Result<QString> tableText(const QByteArray &bytes, int codePage);

} // namespace itomaki
