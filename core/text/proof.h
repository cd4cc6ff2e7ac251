#pragma once

#include "core/base/progress.h"
#include "core/images/palette.h"
#include "core/mod/item.h"

namespace itomaki {

/// The script beside its screens, as one HTML file that needs nothing else. `language` may be empty.
Result<QByteArray> proofCopy(const Item &item, const Palette &palette, const QString &language = {},
                             const Progress &progress = {});

} // namespace itomaki
