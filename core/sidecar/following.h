#pragma once

#include "core/mod/item.h"
#include "core/sidecar/moves.h"

/// Keeps all that hangs on an id with its part: notes, translations, originals and the kit's choices. Every edit that
/// moves, copies or removes parts ends in one of these functions.
namespace itomaki {

constexpr QLatin1String kitFileName("kit.json");

/// `before` is the snapshot as it was before those moves. A file of the sidecar that cannot be read stays as it is.
void followMoves(Snapshot &snapshot, const Snapshot &before, const Moves &moves);

/// Gives copies, in the same mod or another, what their originals have in `source`. Fails if a file of either sidecar
/// cannot be read or written, since the copy would then lack it unsaid.
Status carryAlong(Snapshot &snapshot, const QString &itemFile, const Item &source, const Moves &copies);

/// Texts that have been restored since `before` get back the translations that were left over there.
void recoverTranslations(Snapshot &snapshot, const Item &before);

} // namespace itomaki
