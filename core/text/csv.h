#pragma once

#include "core/sidecar/textrow.h"

namespace itomaki {

/// The columns `id,where,source,target`, in UTF-8 with a BOM, without which Excel would guess another encoding.
QByteArray writeCsv(const TextTable &table);

/// Reads such a table as spreadsheets save it. The error names the row, and not the file.
Result<TextTable> readCsv(const QByteArray &bytes, int codePage = 0);

} // namespace itomaki
