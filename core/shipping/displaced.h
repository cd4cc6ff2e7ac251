#pragma once

#include "core/mod/item.h"

/// A mod that an installation takes the place of is kept whole, so that uninstalling can offer it back.
namespace itomaki {

/// `installed` is in the game's layout, and `folder` is the game's folder that has its file.
Status keepDisplacedMod(const Item &installed, const QString &folder);
/// The one that was installed at that path of the game's layout; null if there is none.
Item displacedMod(const QString &path, const QString &folder);
/// Deletes the kept copy that this mod was loaded from, if it was.
void dropIfDisplaced(const Item &mod);

} // namespace itomaki
