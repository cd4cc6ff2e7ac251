#pragma once

#include "core/mod/item.h"

namespace itomaki {

/// `version`'s files of the item's sidecar, with the ids that their parts have in the item.
Item withSidecarOf(const Item &item, const Snapshot &version);

/// Joins what has been done to a file of the sidecar here and elsewhere, entry by entry. `base` is the mod as both
/// sides began with it, and `theirs` as the other side has left it. Fails, and changes nothing, if a side cannot be
/// read or both have made a different choice of which only one can hold.
Status joinSidecarFile(Snapshot &ours, const QString &path, const Snapshot &base, const Snapshot &theirs);

} // namespace itomaki
