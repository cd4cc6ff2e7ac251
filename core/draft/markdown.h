#pragma once

#include "core/base/result.h"
#include "core/mod/item.h"

namespace itomaki {

/// A mystery's story as a draft in Markdown, which reads back as the same story. Art and sounds are no part of it.
Result<QString> draftOfMystery(const Item &mystery);

/// The fields of the story that differ between two mysteries, as addresses in the first. Their events and enemies
/// are compared in the order in which a player meets them.
QList<Address> storyDifferences(const Item &one, const Item &other);

} // namespace itomaki
