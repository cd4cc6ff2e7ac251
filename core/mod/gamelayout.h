#pragma once

#include "core/mod/item.h"

namespace itomaki {

/// A file of a mod, and where it belongs in the game's layout, such as `custom/door.ito`.
struct GameFile
{
    QString path;
    File file;

    QString kindFolder() const { return path.section('/', 0, 0); }
    QString pathInKindFolder() const { return path.section('/', 1); }
};

/// The game's folders are spelt in lower case. A picture that a lone character shares with a personal event comes
/// twice, since the game needs it in both of their folders.
QList<GameFile> gameFilesOf(const Item &item, const QStringList &paths);

/// The item with all that it owns at those paths, and without a root.
Item inGameLayout(const Item &item);

/// Whether the game would load the item where it is, rather than through another that it is a part of.
bool standsAlone(const Item &item);

/// Whether an event or enemy lies where the game picks it at random, by its location.
bool isInPool(const Snapshot &snapshot, const QString &file);

} // namespace itomaki
