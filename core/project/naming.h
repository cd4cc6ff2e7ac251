#pragma once

#include "core/project/snapshot.h"
#include "core/schema/field.h"

namespace itomaki {

/// A name that every system and the game take: lower-case ASCII, and never starting with n or r,
/// which the game would read with the `\` before it as a line break.
QString safeName(const QString &title, const QString &fallback);

/// The path with an underscore for whatever Windows does not allow in a name.
QString asWindowsPath(const QString &path);
inline bool isWindowsPath(const QString &path)
{
    return asWindowsPath(path) == path;
}

/// A file's suffix in lower case, without the dot; `dat` if it has none that is safe.
QString safeSuffix(const QString &path);

/// Those of the files that a field of this type may mean, the one that the game wants first.
QStringList suffixesFor(FieldType type);
/// Whether that is the suffix of a picture or a sound.
bool isMediaSuffix(const QString &suffix);

/// The folder for the files of the item at `file`: its namesake, unless the game would misread that in a path.
QString safeFolderFor(const QString &file);

/// Whether a file could be added there without replacing one, in the snapshot or on disk.
bool isFreePath(const Snapshot &snapshot, const QString &path);

/// A safe path for a new file that `holder` will refer to: in its item's folder, or else beside it.
/// Pictures and sounds get a subfolder each.
QString usualPath(const Snapshot &snapshot, const QString &holder, const QString &title, const QString &suffix);
/// The same, with a number if that is taken.
QString freePath(const Snapshot &snapshot, const QString &holder, const QString &title, const QString &suffix);

/// One of the game's folders in a pack, as it is spelt there.
QString spellingOfPlace(const Snapshot &pack, const QString &place);
/// A safe path for a new item of a pack, at which its folders are free too.
QString freeItemPath(const Snapshot &pack, Kind kind, const QString &title);

} // namespace itomaki
