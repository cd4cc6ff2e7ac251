#pragma once

#include "core/project/references.h"

namespace itomaki {

/// A mystery, event, enemy or character in a snapshot, which it carries along. All of it follows from the files.
class Item
{
public:
    Item() = default;
    Item(Snapshot snapshot, const QString &file);

    bool isNull() const { return m_file.isEmpty(); }
    const Snapshot &snapshot() const { return m_snapshot; }
    const QString &file() const { return m_file; }
    QString diskPath() const { return m_snapshot.diskPath(m_file); }
    Document document() const { return m_snapshot.document(m_file); }
    Kind kind() const { return document().kind(); }
    /// The folder that is all its own, drafts included. Only a mystery has one.
    QString folder() const;

    /// The folder for what the game has no key for. See sidecar.h.
    QString sidecar() const;

    /// Its file and all that it refers to, directly or not, each once and nearest first.
    QStringList usedFiles() const { return m_snapshot.references().filesFrom(m_file); }
    QStringList usedDocuments() const { return m_snapshot.references().documentsFrom(m_file); }
    /// Those, then the rest of its folder and its sidecar.
    QStringList ownedFiles() const;
    QStringList ownedDocuments() const;

private:
    Snapshot m_snapshot;
    QString m_file;
};

/// What the game would load by itself: the files that lie directly in the folder of their kind.
/// Where there are none, as when a mystery's event is opened alone, the `.ito` files nearest to that.
QList<Item> itemsOf(const Snapshot &snapshot);

/// The mystery that a file is or belongs to; for any other, the file itself.
Item ownerOf(const Snapshot &snapshot, const QString &file);

} // namespace itomaki
