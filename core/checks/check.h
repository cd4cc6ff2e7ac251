#pragma once

#include "core/checks/problem.h"

namespace itomaki {

/// Every problem of the main file and of all that it owns, by file and line. Safe on any thread.
Problems checkMod(const Snapshot &snapshot);

/// Applies the safe fixes until none is left, and returns the problems that they cleared.
Problems applySafeFixes(Snapshot &snapshot);

} // namespace itomaki
