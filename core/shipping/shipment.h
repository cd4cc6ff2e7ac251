#pragma once

#include "core/checks/problem.h"
#include "core/schema/gametext.h"
#include "core/sidecar/translation.h"

namespace itomaki {

/// The mod as players get it. A translation without a language stands for its own text.
Item shippedItem(const Item &item, const Translation &translation, const GameText &game, bool standsBeside);

/// All that is wrong or unfinished in that: errors, then warnings, then to-dos. The addresses are the item's own. Fails
/// if it cannot be shipped at all.
Result<Problems> shipmentFindings(const Item &item, const Translation &translation, const GameText &game);

} // namespace itomaki
