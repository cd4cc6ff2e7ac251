#pragma once

#include "core/mod/references.h"

namespace itomaki {

/// What a pack goes by, wherever an item or an address needs a file. It has none.
constexpr QLatin1String packFile(".");

/// A mystery, event, enemy or character in a snapshot, which it carries along, or all of a pack. Everything about it
/// follows from the files.
class Item
{
public:
    Item() = default;
    Item(Snapshot snapshot, const QString &file);

    bool isNull() const { return m_file.isEmpty(); }
    const Snapshot &snapshot() const { return m_snapshot; }
    const QString &file() const { return m_file; }
    bool isPack() const { return m_file == packFile; }
    QString diskPath() const { return isPack() ? m_snapshot.root() : m_snapshot.diskPath(m_file); }
    /// What to name a zip or a folder after.
    QString stem() const;
    Document document() const { return m_snapshot.document(m_file); }
    Kind kind() const { return document().kind(); }
    /// The folder that is all its own, drafts included. A pack has none but its root.
    QString folder() const;
    /// Its folder(), and for a character the one in `custom` that has the personal events.
    QStringList folders() const;

    /// The folder for what the game has no key for, which the items of a pack share. See sidecar.h.
    QString sidecar() const;

    /// Its file and all that it refers to, directly or not, each once and nearest first.
    QStringList usedFiles() const { return referencesOf(m_snapshot).filesFrom(topFiles()); }
    QStringList usedDocuments() const { return referencesOf(m_snapshot).documentsFrom(topFiles()); }
    /// Its file, or those of a pack's items.
    QStringList topFiles() const;
    /// Its usedFiles(), then the rest of its folder and its sidecar.
    QStringList ownedFiles() const;
    QStringList ownedDocuments() const;

private:
    Snapshot m_snapshot;
    QString m_file;
};

/// All that lies in the item's own folders, or in a pack.
QList<File> filesInFoldersOf(const Item &item);

/// What the game would load by itself: the files that lie directly in the folder of their kind.
/// Where there are none, as when a mystery's event is opened alone, the `.ito` files nearest to that. In a pack, a file
/// there that is of no kind counts too.
QList<Item> itemsOf(const Snapshot &snapshot);

/// The item that a file is, or belongs to by its folder or as a mystery's part; for any other, the file itself.
Item ownerOf(const Snapshot &snapshot, const QString &file);
/// What can be played and mapped around a file: its mystery, or the event that its chain starts with. A pack has its
/// first such. Failing that, the mod itself.
Item storyAt(const Item &mod, const QString &file);
/// The items that have a sidecar of their own.
QList<Item> sidecarOwners(const Snapshot &snapshot);

} // namespace itomaki
