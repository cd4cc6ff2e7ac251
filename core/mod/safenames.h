#pragma once

#include "core/schema/schema.h"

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

/// The suffixes of the files that a field of this type may mean, the one that the game wants first.
QStringList suffixesFor(FieldType type);

/// Whether that is the suffix of a picture or a sound.
bool isMediaSuffix(const QString &suffix);

/// The folder for the files of the item at `file`: its namesake, unless the game would misread that in a path.
QString safeFolderFor(const QString &file);

/// The name that a new mod's file and folder get from its title.
QString fileStemFor(const QString &title, Kind kind = Kind::Mystery);

} // namespace itomaki
