#pragma once

#include "core/checks/problem.h"
#include "core/mod/gamelayout.h"
#include "core/safety/versions.h"
#include "core/schema/gametext.h"
#include "core/shipping/delivery.h"

namespace itomaki {

/// The files that the game needs: the mod's items and all that they refer to.
Result<QList<GameFile>> shippedFiles(const Item &mod);
/// The game's folders that they go to, in the order of kindFolders.
QStringList kindFoldersOf(const Item &mod);
/// Whether the game looks for that folder of the mod in its own folder, and not in its data folder.
bool goesIntoGameFolder(const Item &mod, const QString &kindFolder);
/// The files that go to one kind's folder, by their paths in it.
QList<File> filesFor(const QString &kindFolder, const QList<GameFile> &files);

/// The errors and warnings of the files that are shipped.
Problems shippedProblems(const Item &mod, const GameText &game = {});
/// The errors among them, which block an export unless the author insists.
Problems blockingProblems(const Item &mod, const GameText &game = {});

/// Plans to put the shipped files into `mystery`, `custom` and `character` inside `folder`; deliver() does it.
Result<Delivery> planExport(const Item &mod, const QString &folder, const Progress &progress = {});

/// Packs the shipped files in the same way, and returns their number. An old zip is replaced whole or not at all, and
/// kept as a version.
Result<qsizetype> exportZip(const Item &mod, const QString &zipPath, const Progress &progress = {},
                            const WithoutVersion &mayGoOn = {});

/// Copies all that the mod owns into a new folder in `parent`, and returns the path to open the copy by.
Result<QString> copyToNewFolder(const Item &mod, const QString &parent, const Progress &progress = {});

} // namespace itomaki
