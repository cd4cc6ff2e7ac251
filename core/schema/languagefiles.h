#pragma once

#include "core/base/progress.h"

#include <QMap>
#include <QStringList>

namespace itomaki {

/// One language's lines by file, such as `woh_small`. A string has the same file and line in every language.
/// A line that is too long for a name is left empty.
using LanguageLines = QMap<QString, QStringList>;

struct LanguageFiles
{
    QMap<QString, LanguageLines> languages; ///< By code; `jap` is the second column of `eng`.
    QStringList notices;                    ///< What was skipped, and why.

    bool operator==(const LanguageFiles &) const = default;
};

/// Reads `language/<code>Language/woh_*.jn` below the game's folder.
LanguageFiles readLanguageFiles(const QString &gameFolder, const Progress &progress = {});

} // namespace itomaki
