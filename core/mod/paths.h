#pragma once

#include "core/mod/snapshot.h"

namespace itomaki {

struct Resolution
{
    QString file;   ///< The path in the snapshot; empty if nothing is there.
    QString wanted; ///< Where the file was looked for first.
    PathBase base = PathBase::ModFolder;
    bool outside = false;   ///< Absolute, or leaving the mod by `..` or a link.
    bool wrongBase = false; ///< Found, but not where the game looks.
    bool wrongCase = false; ///< Found only by ignoring letter case.
    /// Counted from the game's folder, into `custom` or `character`. Whether the game finds that is disputed.
    bool intoCustom = false;
};

/// The game's folder that a file belongs in. An event whose paths start with `mystery\` is a part of one.
QString kindFolderFor(const Document &document);

/// Whether a path in the document is one that Resolution calls `intoCustom`.
bool leadsIntoCustom(const Document &document);
/// The game's folder in which the path in this field is looked for. That of a personal event is not its character's.
QString kindFolderSearchedBy(const Snapshot &snapshot, const Address &field);
/// Whether the field could point to the file. No path leads from one of the game's folders into another.
bool canReach(const Snapshot &snapshot, const Address &field, const QString &file);
/// The base on which the game expects the path in this field.
PathBase expectedBase(const Snapshot &snapshot, const Address &field);

Resolution resolvePath(const Snapshot &snapshot, const Address &field);

/// Every path inside the root that the field's value could mean, the likeliest first.
QStringList possiblePaths(const Snapshot &snapshot, const Address &field);

/// How the field has to spell `file` for the game to find it.
QString spellPath(const Snapshot &snapshot, const Address &field, const QString &file);
QString spellPath(const Snapshot &snapshot, PathBase base, const QString &holder, const QString &file);

/// The part before the last `/`, and the part after it.
QString folderOf(const QString &path);
QString nameOf(const QString &path);
/// The name without its last suffix.
QString stemOf(const QString &path);
QString withoutSuffix(const QString &path);

} // namespace itomaki
