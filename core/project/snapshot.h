#pragma once

#include "core/project/address.h"
#include "core/project/file.h"

#include <QMap>
#include <QSet>

namespace itomaki {

/// What two spellings of one path have in common. Windows ignores letter case, and so must we.
QString pathKey(const QString &path);

/// The files of one mod at one moment. It is a value: edits change a copy, and a worker thread can
/// read one without locks. Paths are relative to root(), with `/`, in any letter case.
class Snapshot
{
public:
    Snapshot() = default;
    Snapshot(QString root, QString mainFile);

    bool isNull() const { return m_mainFile.isEmpty(); }

    /// The folder that stands for the game's `mystery` folder; empty until the mod is first saved.
    const QString &root() const { return m_root; }
    void setRoot(const QString &root) { m_root = root; }
    QString diskPath(const QString &path) const;

    /// The mystery, or whichever file was opened by itself.
    const QString &mainFile() const { return m_mainFile; }
    void setMainFile(const QString &path) { m_mainFile = path; }
    bool isMystery() const;
    /// The main file's path without `.ito`, which is also the folder that a mystery owns.
    QString slug() const;

    /// By pathKey(). Beside the files that the mod owns, it may hold some that it once referred to.
    const QMap<QString, File> &files() const { return m_files; }
    const File *file(const QString &path) const;
    void put(const File &file);
    void remove(const QString &path);

    /// Paths found to be links out of the root, which are never followed.
    bool isLinkOut(const QString &path) const { return m_linksOut.contains(pathKey(path)); }
    void addLinkOut(const QString &path) { m_linksOut.insert(pathKey(path)); }

    /// Empty if there is no such file.
    Document document(const QString &path) const;
    Document mainDocument() const { return document(m_mainFile); }
    void setDocument(const QString &path, const Document &document);

    QString value(const Address &address) const;
    bool has(const Address &address) const { return !isBlank(value(address)); }
    /// An empty value adds no key.
    void setValue(const Address &address, const QString &value);
    void removeKey(const Address &address);
    void removeSection(const Address &address);

private:
    QString m_root;
    QString m_mainFile;
    QMap<QString, File> m_files;
    QSet<QString> m_linksOut;
};

/// A file that is new, gone, or different in content or in the letter case of its path.
struct Change
{
    std::optional<File> before;
    std::optional<File> after;

    const QString &path() const;
};

QList<Change> changesBetween(const Snapshot &before, const Snapshot &after);

} // namespace itomaki
