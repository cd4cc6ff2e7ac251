#pragma once

#include "core/mod/snapshot.h"

namespace itomaki {

/// The part of the mod that holds an address: a section of a mystery, one step, a character's optional section, or a
/// file. Each part has one form and one row of the outline. A step goes by the address of its place. A summary
/// belongs to its ending, the final location's name to its step, and the town's art to the town.
Address partOf(const Snapshot &snapshot, const Address &address);

QString partTitle(const Snapshot &snapshot, const Address &part);

/// The keys in a part that the format lacks, in the file's order.
QList<Address> unknownKeysOf(const Snapshot &snapshot, const Address &part);

} // namespace itomaki
