#pragma once

#include "core/mod/snapshot.h"

namespace itomaki {

/// Whether a form has a reason to show the field, given the other values of its file.
bool isRelevant(const Snapshot &snapshot, const Address &field);

} // namespace itomaki
