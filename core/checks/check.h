#pragma once

#include "core/base/progress.h"
#include "core/checks/problem.h"
#include "core/project/item.h"
#include "core/schema/gametext.h"

namespace itomaki {

/// Every problem of the item and of all that it owns, by file and line. Safe on any thread.
Problems checkItem(const Item &item, const Progress &progress = {}, const GameText &game = {});

struct SafeFixes
{
    Snapshot fixed;
    Problems cleared;
};

/// Applies the safe fixes until none is left.
SafeFixes applySafeFixes(const Item &item, const GameText &game = {});

} // namespace itomaki
