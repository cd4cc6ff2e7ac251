#pragma once

#include "core/mod/item.h"

namespace itomaki {

/// Whether the name is that of a zip, a RAR or a 7z archive.
bool isArchive(const QString &path);

/// Reads one `.ito`, refusing what is unreadable, oversized or no text.
Result<Document> loadDocument(const QString &diskPath);

/// Whether the folder is laid out as the game's, or is a pack that has been emptied.
bool isPackFolder(const QString &folder);
/// The pack that Itomaki has made or worked on and that has the file; empty if there is none.
QString packAround(const QString &diskPath);
/// That pack, or else the mystery in whose folder the file lies. It has the file's notes and translations.
QString modAround(const QString &diskPath);

/// How a root stands to the game's layout, given the file below it that has been opened.
Mount mountFor(const QString &root, const QString &file, const Document &document);

/// Opens an item with all that it owns, or a pack's folder.
/// Pictures and sounds are only noted, and read when needed.
Result<Item> loadItem(const QString &diskPath);

/// The paths of the files on disk in the item's own folders and its sidecar, stopping just past the limit.
QStringList listOwnFolder(const Item &item);

/// Looks on disk for what `documents` refer to, directly or not, and adds it to the snapshot.
/// Files that `known` has and the snapshot lacks were deleted on purpose, and stay out.
/// Returns the files added.
QList<File> gatherFiles(Snapshot &snapshot, const QStringList &documents, const Snapshot &known = {});

} // namespace itomaki
