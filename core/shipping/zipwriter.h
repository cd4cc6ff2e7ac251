#pragma once

#include "core/base/progress.h"
#include "core/mod/file.h"

namespace itomaki {

/// Packs the files under their own paths, holding one of them in memory at a time.
Status writeZip(const QString &zipPath, const QList<File> &files, const Progress &progress = {});

} // namespace itomaki
