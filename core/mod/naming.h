#pragma once

#include "core/mod/safenames.h"
#include "core/mod/snapshot.h"
#include "core/schema/field.h"

namespace itomaki {

/// Whether a file could be added there without replacing one, in the snapshot or on disk.
bool isFreePath(const Snapshot &snapshot, const QString &path);

/// A safe path for a new file that `holder` will refer to: in its item's folder, or else beside it.
/// Pictures and sounds get a subfolder each.
QString usualPath(const Snapshot &snapshot, const QString &holder, const QString &title, const QString &suffix);
/// The usualPath(), with a number if that is taken.
QString freePath(const Snapshot &snapshot, const QString &holder, const QString &title, const QString &suffix);

/// One of the game's folders in a pack, as it is spelt there.
QString spellingOfKindFolder(const Snapshot &pack, const QString &kindFolder);
/// A safe path for a new item of a pack, at which its folders are free too.
QString freeItemPath(const Snapshot &pack, Kind kind, const QString &title);

} // namespace itomaki
