#pragma once

#include "core/mod/snapshot.h"

namespace itomaki {

/// About what the six stats of the game's own characters add up to.
constexpr int usualStatTotal = 39;

qint64 statTotal(const Snapshot &snapshot, const QString &character);
/// "Total 41: 2 more than the usual 39".
QString statTotalLabel(qint64 total);

} // namespace itomaki
