#pragma once

#include "core/project/snapshot.h"

namespace itomaki {

/// Whether both are absent, or have one spelling and the same bytes.
bool isSameFile(const std::optional<File> &one, const std::optional<File> &other);

/// Makes each file what it is after its change.
void applyChanges(Snapshot &snapshot, const QList<Change> &changes);

/// The changes that have to reach the disk: those between the two, less files edited back to their old bytes.
QList<Change> unsavedChanges(const Snapshot &saved, const Snapshot &current);

/// Whether the snapshot's items were on disk and no longer are, alone or with their folder.
bool hasVanished(const Snapshot &saved);

/// Sorts changes so that, however many of the first have been made, nothing that the mod refers to is missing.
QList<Change> inSafeOrder(QList<Change> changes, const Snapshot &saved, const Snapshot &current);

/// Writes what differs, all of it or none, and touches no other file. Refuses to replace or delete
/// a file that is no longer what `saved` holds. Both snapshots have the same root.
Status saveChanges(const Snapshot &saved, const Snapshot &current);

} // namespace itomaki
