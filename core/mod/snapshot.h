#pragma once

#include "core/mod/address.h"
#include "core/mod/file.h"

#include <QMap>
#include <QSet>

namespace itomaki {

/// What two spellings of one path have in common. Windows ignores letter case, and so must we.
QString pathKey(const QString &path);

/// How a folder on disk stands in the game's own layout.
struct Mount
{
    QString root; ///< Empty until the mod is first saved.
    /// The game's folder that the root stands for: `mystery`, `custom` or `character`. Empty if it holds those.
    QString kindFolder;
    /// Where the root is a guess, the folder below it that the author chose. Only mod files come from elsewhere.
    QString home;
    bool isPack = false; ///< All that lies in the game's folders below the root is one mod.

    QString language; ///< Of a translated copy.
    QString edition;  ///< The language of a copy that the game is to have beside the original.

    bool operator==(const Mount &) const = default;
};

struct ReferenceCache;

/// Some files at one moment. It is a value: edits change a copy, and a worker thread can read one
/// without locks. Paths are relative to root(), with `/`, in any letter case.
class Snapshot
{
public:
    explicit Snapshot(Mount mount);
    Snapshot();

    const Mount &mount() const { return m_mount; }
    void setMount(const Mount &mount);
    const QString &root() const { return m_mount.root; }
    void setRoot(const QString &root) { m_mount.root = root; }
    QString diskPath(const QString &path) const;
    bool isPack() const { return m_mount.isPack; }
    /// The game's folder that a file lies in, and how the paths in one of those begin here.
    QString kindFolderOf(const QString &path) const;
    QString prefixOf(const QString &kindFolder) const
    {
        return m_mount.kindFolder.isEmpty() ? kindFolder + '/' : QString();
    }

    /// Whether the file lies directly in one of those, where the game loads it by itself.
    bool isAtTop(const QString &path) const { return path.count('/') == (m_mount.kindFolder.isEmpty() ? 1 : 0); }

    /// By pathKey(). Beside the files that its items own, it may hold some that they once referred to.
    const QMap<QString, File> &files() const { return m_files; }
    /// All that lies below a folder, at any depth.
    QList<File> filesBelow(const QString &folder) const;
    const File *file(const QString &path) const;
    void put(const File &file);
    void remove(const QString &path);

    /// Paths found to be links out of the root, which are never followed.
    bool isLinkOut(const QString &path) const { return m_linksOut.contains(pathKey(path)); }
    void addLinkOut(const QString &path);

    ReferenceCache &referenceCache() const { return *m_referenceCache; }

    /// Empty if there is no such file.
    Document document(const QString &path) const;
    void setDocument(const QString &path, const Document &document);

    /// An address with both a key and a line means that very line, though a later one may hide it.
    QString value(const Address &address) const;
    bool has(const Address &address) const { return !isBlank(value(address)); }
    /// An empty value adds no key.
    void setValue(const Address &address, const QString &value);
    void removeKey(const Address &address);
    void removeSection(const Address &address);

private:
    void outdateReferences();

    Mount m_mount;
    QMap<QString, File> m_files;
    QSet<QString> m_linksOut;
    std::shared_ptr<ReferenceCache> m_referenceCache;
};

} // namespace itomaki
