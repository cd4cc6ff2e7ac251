#pragma once

#include "core/project/snapshot.h"

namespace itomaki {

/// A name that every system and the game take: lower-case ASCII, and never starting with n or r,
/// which the game would read with the `\` before it as a line break.
QString safeName(const QString &title, const QString &fallback);

/// A file's suffix in lower case, without the dot; `dat` if it has none that is safe.
QString safeSuffix(const QString &path);

/// Where new files go: the mystery's own folder, or beside a file that is opened by itself.
/// Ends in `/` unless it is the root.
QString newFilesFolder(const Snapshot &snapshot);

/// Whether a file could be added there without replacing one, in the snapshot or on disk.
bool isFreePath(const Snapshot &snapshot, const QString &path);

/// A free, safe path for a new file; `subfolder` is empty or ends in `/`.
QString freePath(const Snapshot &snapshot, const QString &subfolder, const QString &title, const QString &suffix);

} // namespace itomaki
