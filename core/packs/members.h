#pragma once

#include "core/base/result.h"
#include "core/mod/item.h"

/// The items of a pack. Whatever adds or moves one returns its path, and takes its notes, originals and translations
/// along.
namespace itomaki {

bool isMember(const Snapshot &snapshot, const QString &file);

Result<QString> addNewItem(Snapshot &pack, const QString &templateName, const QString &title);
/// Copies an item from elsewhere with all that it owns: byte for byte if its names are free, and else under new ones.
Result<QString> importItem(Snapshot &pack, const Item &source);
/// Imports files on disk, less those that come along with another of them. Returns the first.
Result<QString> importItems(Snapshot &pack, const QStringList &diskPaths);
Result<QString> duplicateItem(Snapshot &pack, const QString &file);

/// What goes with an item: all that it owns and nothing else uses.
QStringList filesOnlyOf(const Item &item);

bool canMoveEvent(const Snapshot &snapshot, const QString &file);
/// Makes an event or enemy a draft of the mystery, or with no mystery one of the pack's own. What it leads to and its
/// art go along, or are copied where others use them. The links to it are emptied.
Result<QString> moveEvent(Snapshot &pack, const QString &file, const QString &mystery);
/// Moves any item into the folder from which the game loads its kind.
Result<QString> moveToOwnFolder(Snapshot &pack, const QString &file);

/// A pack that holds a copy of the item, to be saved in a new folder in `folder`.
Result<Item> growIntoPack(const Item &item, const QString &folder, const QString &title);

/// Moves all that a mystery takes from the game's other folders into its own. What others use too is copied.
Status gatherIntoMystery(Snapshot &snapshot, const QString &mystery);

/// Moves what an item that was copied in by hand has in a sidecar of its own into the pack's.
Status takeInOwnSidecar(Snapshot &pack, const QString &file);

} // namespace itomaki
