#pragma once

#include "core/project/snapshot.h"

namespace itomaki {

/// Points a field to a file of the snapshot, spelt as the game needs it there. If the field cannot reach the file, it
/// gets a copy. Where none can be made, it points to the file itself, and the checks say why that will not do.
void linkFile(Snapshot &snapshot, const Address &field, const QString &file);

/// A safe path made from `name` for a field's new file: a free one, or that of a namesake with the same bytes.
QString pathForNewFile(const Snapshot &snapshot, const Address &field, const QString &name, const QByteArray &bytes);

/// Stages a file at that path, points the field to it, and returns the path.
QString attachFile(Snapshot &snapshot, const Address &field, const QString &name, const QByteArray &bytes);

/// The mod's file that lies at that place on disk, if it has those bytes.
const File *ownFileAt(const Snapshot &snapshot, const QString &diskPath, const QByteArray &bytes);

/// Attaches a file from disk, which is only pointed to if it already belongs to the mod.
Status attachDiskFile(Snapshot &snapshot, const Address &field, const QString &diskPath);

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
