#pragma once

#include "core/mod/item.h"
#include "core/sidecar/moves.h"

namespace itomaki {

/// The author's private titles for steps, which the game has no key for. They are kept in the sidecar.

constexpr QLatin1String stepTitlesFileName("steps.json");

/// `step` is any of its fields. Empty if it has none, or the titles cannot be read.
QString stepTitle(const Item &item, const Address &step);
/// An empty one removes it.
Status setStepTitle(Snapshot &snapshot, const QString &itemFile, const Address &step, const QString &title);
/// partTitle(), in which a step's title takes the place of its place.
QString authorsTitle(const Item &item, const Address &part);

/// For followMoves() and carryAlong().
Status moveStepTitles(Snapshot &snapshot, const QString &itemFile, const Item &old, const Moves &moves);
Status carryStepTitles(Snapshot &snapshot, const QString &itemFile, const Item &source, const Moves &copies);

} // namespace itomaki
