#pragma once

#include "core/mod/paths.h"
#include "core/schema/schema.h"

namespace itomaki {

/// A field that holds a path.
struct Reference
{
    Address address;
    /// Picture, Music, Sound, EventLink or EnemyLink; Line for an unknown key or prize that names a file, and for a
    /// key that the game reads although a later one, such as `Image`, hides it from the forms.
    FieldType type = FieldType::Line;
    ArtSlot slot = ArtSlot::Icon; ///< For a picture.
    Resolution target;
};

/// The fields of one file that hold a path or, having an unknown key or prize, might. Targets are left empty.
QList<Reference> pathFieldsIn(const Snapshot &snapshot, const QString &file);

QList<Reference> referencesIn(const Snapshot &snapshot, const QString &file);

/// Every path that the broken references in a file could mean.
QStringList wantedPaths(const Snapshot &snapshot, const QString &file);

/// Whether the file behind a reference may hold references of its own.
bool leadsToDocument(FieldType type, const QString &file);

/// The file that a field points to, or null.
const File *linkedFile(const Snapshot &snapshot, const Address &field);

/// Visits `documents` and all that `visit` returns for them, each once, and returns them in that order.
/// Breadth first, so that a chain of thousands of events needs no stack.
QStringList walkDocuments(QStringList documents, const std::function<QStringList(const QString &)> &visit);
/// Puts in, from `source`, all that the documents refer to and the snapshot lacks. Returns the paths.
QStringList fetchMissing(Snapshot &snapshot, const Snapshot &source, const QStringList &documents);

/// Who refers to what in a snapshot, both ways.
class ReferenceIndex
{
public:
    /// Takes over what still holds of the index of an earlier snapshot with the same mount.
    explicit ReferenceIndex(const Snapshot &snapshot, const ReferenceIndex *earlier = nullptr);

    /// Every file that is read as an `.ito`.
    const QStringList &documents() const { return m_documents; }
    QList<Reference> in(const QString &document) const { return m_in.value(pathKey(document)).references; }
    QList<Reference> to(const QString &file) const;

    /// The documents and all that they refer to, directly or not, each once and nearest first.
    QStringList filesFrom(const QStringList &documents) const;
    QStringList filesFrom(const QString &document) const { return filesFrom(QStringList(document)); }
    /// The files of filesFrom() that are read as `.ito` files.
    QStringList documentsFrom(QStringList documents) const;
    QStringList documentsFrom(const QString &document) const { return documentsFrom(QStringList(document)); }

private:
    struct Holder
    {
        QList<Reference> references;
        /// Set if every path has led to the first file that it could mean, so that no new file can change that.
        std::optional<File> settledFor;

        bool stillHolds(const Snapshot &snapshot, const File &document) const;
    };

    QStringList m_documents;
    QHash<QString, Holder> m_in;
    QHash<QString, QList<const Reference *>> m_to; ///< Into the lists of m_in.
};

/// The index is made when first asked for, and shared by all unchanged copies of the snapshot. It takes over much from
/// an earlier one, but visits every file, which a keystroke must not.
const ReferenceIndex &referencesOf(const Snapshot &snapshot);

} // namespace itomaki
