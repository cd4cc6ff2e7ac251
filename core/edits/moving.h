#pragma once

#include "core/mod/snapshot.h"

namespace itomaki {

/// Moves a file, and an item's own folders with it, and rewrites every reference to them and in them. Refuses
/// where one could not be rewritten. The file keeps its suffix, so the path that it gets is returned.
/// A name that only `saved` still has is free.
Result<QString> moveFile(Snapshot &snapshot, const QString &from, const QString &to, const Snapshot &saved);

/// Moves many files at once, unchecked; `moves` maps paths as the snapshot spells them to new ones.
void moveFiles(Snapshot &snapshot, const QHash<QString, QString> &moves);

/// Fails if something that cannot be rewritten refers to one of the files, or may.
Status checkFreeToGo(const Snapshot &snapshot, const QStringList &files, const Snapshot &saved);

/// Deletes files and empties the fields that pointed to them, with the prizes that they belong to.
void deleteFiles(Snapshot &snapshot, const QStringList &files);
inline void deleteFile(Snapshot &snapshot, const QString &file)
{
    deleteFiles(snapshot, QStringList(file));
}

} // namespace itomaki
