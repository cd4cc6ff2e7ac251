#pragma once

#include "core/project/snapshot.h"

namespace itomaki {

/// Moves what overflows an intro or ending page onto the following pages, breaking at sentence ends.
/// Returns false, and changes nothing, if the field is no page, fits already, or the pages cannot hold it all.
bool flowText(Snapshot &snapshot, const Address &page);

} // namespace itomaki
