#pragma once

#include "core/checks/problem.h"
#include "core/safety/versions.h"
#include "core/schema/gametext.h"
#include "core/shipping/delivery.h"

namespace itomaki {

/// The files that the game needs: the mystery and all that it refers to, each once.
Result<QStringList> shippedFiles(const Item &mod);

/// The problems that block an export unless the author insists.
Problems blockingProblems(const Item &mod, const GameText &game = {});

/// The `mystery` folder inside the game's folder or an export's, spelt as it is on disk.
QString mysteryFolderIn(const QString &folder);

/// Plans to put the shipped files into the `mystery` folder inside `folder`; deliver() does it.
Result<Delivery> planExport(const Item &mod, const QString &folder, const Progress &progress = {});

/// Packs the shipped files below `mystery/`, and returns their number. An old zip is replaced whole or not at all, and
/// kept as a version.
Result<qsizetype> exportZip(const Item &mod, const QString &zipPath, const Progress &progress = {},
                            const WithoutVersion &mayGoOn = {});

/// Copies all that the mod owns into a new folder in `parent`, and returns the path of the copy's main file.
Result<QString> copyToNewFolder(const Item &mod, const QString &parent, const Progress &progress = {});

} // namespace itomaki
