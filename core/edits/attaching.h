#pragma once

#include "core/mod/snapshot.h"

namespace itomaki {

/// A safe path made from `name` for a field's new file: a free one, or that of a namesake with the same bytes.
QString pathForNewFile(const Snapshot &snapshot, const Address &field, const QString &name, const QByteArray &bytes);

/// Stages a file at that path, points the field to it, and returns the path.
QString attachFile(Snapshot &snapshot, const Address &field, const QString &name, const QByteArray &bytes);

/// The mod's file that lies at that place on disk, if it has those bytes.
const File *ownFileAt(const Snapshot &snapshot, const QString &diskPath, const QByteArray &bytes);

/// Attaches a file from disk, which is only pointed to if it already belongs to the mod.
Status attachDiskFile(Snapshot &snapshot, const Address &field, const QString &diskPath);

} // namespace itomaki
