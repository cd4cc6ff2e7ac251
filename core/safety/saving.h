#pragma once

#include "core/base/progress.h"
#include "core/mod/changes.h"
#include "core/safety/versions.h"

namespace itomaki {

/// Whether the snapshot's items were on disk and no longer are, alone or with their folder.
bool hasVanished(const Snapshot &saved);

/// Sorts changes so that, however many of the first have been made, nothing that the mod refers to is missing.
QList<Change> inSafeOrder(QList<Change> changes, const Snapshot &saved, const Snapshot &current);

/// Writes what differs, all of it or none, and touches no other file. Refuses to replace or delete a file that
/// is no longer what `saved` holds. Both snapshots have the same root. Old and new are kept as versions.
Status saveChanges(const Snapshot &saved, const Snapshot &current, const WithoutVersion &mayGoOn = {},
                   const Progress &progress = {});

/// Writes a mod that is nowhere yet. Overwrites nothing.
inline Status saveNew(const Item &item, const Progress &progress = {})
{
    return saveChanges(Snapshot(item.snapshot().mount()), item.snapshot(), {}, progress);
}

} // namespace itomaki
