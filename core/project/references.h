#pragma once

#include "core/project/paths.h"
#include "core/schema/schema.h"

namespace itomaki {

/// A field that holds a path.
struct Reference
{
    Address address;
    /// Picture, Music, Sound, EventLink or EnemyLink; Line for an unknown key or prize that names a file.
    FieldType type = FieldType::Line;
    ArtSlot slot = ArtSlot::Icon; ///< For a picture.
    Resolution target;
};

/// The fields of one file that hold a path or, having an unknown key or prize, might. Targets are left empty.
QList<Reference> pathFieldsIn(const Snapshot &snapshot, const QString &file);

QList<Reference> referencesIn(const Snapshot &snapshot, const QString &file);

/// Whether the file behind a reference may hold references of its own.
bool leadsToDocument(FieldType type, const QString &file);

/// The file that a field points to, or null.
const File *linkedFile(const Snapshot &snapshot, const Address &field);

/// `start` (by default the main file) and all that it refers to, directly or not, each once and nearest first.
QStringList reachableFiles(const Snapshot &snapshot, const QString &start = {});
/// Those of them that are read as `.ito` files.
QStringList reachableDocuments(const Snapshot &snapshot);

/// The reachable files, then the rest of a mystery's own folder.
QStringList ownedFiles(const Snapshot &snapshot);
QStringList ownedDocuments(const Snapshot &snapshot);

/// The fields in the owned files that point to `file`.
QList<Reference> referencesTo(const Snapshot &snapshot, const QString &file);

} // namespace itomaki
