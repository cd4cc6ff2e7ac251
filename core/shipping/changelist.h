#pragma once

#include "core/mod/item.h"

namespace itomaki {

/// What has changed, as a list for players, in the language of the text. Without spoilers it names no part.
QString describeChanges(const Item &before, const Item &after, bool withSpoilers);

} // namespace itomaki
