#pragma once

#include "core/mod/item.h"
#include "core/screens/storyboard.h"

namespace itomaki {

/// One row of the outline. A part's title is not in here, since typing changes it.
struct OutlineRow
{
    int parent = -1; ///< An earlier row.
    QString icon;
    Address part;  ///< Null for a group.
    QString group; ///< A group's title.
    bool open = false;

    bool operator==(const OutlineRow &) const = default;
};

QList<OutlineRow> outlineRows(const Item &mod, const Storyboard &board);

} // namespace itomaki
