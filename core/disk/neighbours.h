#pragma once

#include "core/mod/snapshot.h"

namespace itomaki {

/// The `.ito` files that would be left pointing nowhere if `files` were moved or deleted: those of any kind on
/// disk around the snapshot that refer to one, and those that cannot be read and may. Relative to the root.
/// What `saved` has and the snapshot lacks is on its way out, and does not count.
QStringList usersOutOfReach(const Snapshot &snapshot, const Snapshot &saved, const QStringList &files);

} // namespace itomaki
