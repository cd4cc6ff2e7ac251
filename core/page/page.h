#pragma once

#include "core/base/progress.h"
#include "core/images/palette.h"
#include "core/mod/item.h"

namespace itomaki {

struct PageOptions
{
    Palette palette = defaultPalette();
    std::optional<Item> source; ///< What the item is a translation of.
    bool plays = true;          ///< Otherwise it has only the screens beside their texts, and no script.
    bool withSound = false;
};

/// How much `withSound` adds to the page, at most.
qint64 soundBytesOf(const Item &item);

/// One HTML file that needs nothing else, on which the story can be played, read whole and commented on.
Result<QByteArray> pageOfMod(const Item &item, const PageOptions &options, const Progress &progress = {});

} // namespace itomaki
