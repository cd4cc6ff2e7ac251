#pragma once

#include "core/mod/item.h"
#include "core/sidecar/moves.h"

/// Two versions of a mod, part by part.
namespace itomaki {

struct Difference
{
    enum class What { Added, Removed, Moved, Changed };

    What what = What::Changed;
    QString id;       ///< Of a field or of a picture or sound: in the new version, unless it has been removed.
    QString formerId; ///< Where it has been moved from, if it has.

    bool operator==(const Difference &) const = default;
};

/// What is both moved and changed is there twice.
QList<Difference> differencesBetween(const Item &before, const Item &after);

/// What another program's changes to a mod's files have done to its parts.
Moves movesBetween(const Snapshot &before, const Snapshot &after);

} // namespace itomaki
