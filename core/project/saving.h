#pragma once

#include "core/project/snapshot.h"

namespace itomaki {

/// The changes that have to reach the disk: those between the two, less files edited back to their old bytes.
QList<Change> unsavedChanges(const Snapshot &saved, const Snapshot &current);

/// Writes what differs, each file whole or not at all, and touches no other.
Status saveChanges(const Snapshot &saved, const Snapshot &current);

} // namespace itomaki
