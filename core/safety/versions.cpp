#include "core/safety/versions.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/mod/sidecarname.h"
#include "core/safety/storage.h"
#include "core/sidecar/history.h"

#include <QDir>

namespace itomaki {
namespace {

/// Music would otherwise fill the disk. The newest two are kept whatever their size.
constexpr qint64 versionBytesPerFile = 64 * limits::mebibyte;
constexpr int mostVersions = 1000;

QString versionsFolder(const QString &root)
{
    return storageFolder("versions/" + folderKey(root));
}

QDir versionsFolder(const QString &root, const QString &path)
{
    return versionsFolder(root) + '/' + storageKey(path);
}

QString readNote(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path, limits::mebibyte);
    return bytes ? QString::fromUtf8(*bytes) : QString();
}

Status writeNote(const QString &path, const QString &text)
{
    return readNote(path) == text ? ok() : writeFile(path, text.toUtf8());
}

/// A version is named NUMBER-TIME.version, since the clock alone can go backwards. Newest first.
QFileInfoList versionFiles(const QDir &folder)
{
    return folder.entryInfoList({"*.version"}, QDir::Files, QDir::Name | QDir::Reversed);
}

void dropOldVersions(const QDir &folder)
{
    const QDateTime recently = QDateTime::currentDateTimeUtc().addDays(-versionDays);
    int count = 0;
    qint64 size = 0;
    for (const QFileInfo &entry : versionFiles(folder)) {
        size += entry.size();
        ++count;
        const bool tooOld = count > versionsKept && entry.lastModified() < recently;
        if (tooOld || count > mostVersions || (count > 2 && size > versionBytesPerFile))
            QFile::remove(entry.filePath());
    }
}

Status addVersion(const QString &root, const File &file)
{
    const QDir folder = versionsFolder(root, file.path());
    const QFileInfoList kept = versionFiles(folder);
    const Result<QByteArray> bytes = file.bytes();
    Status status = bytes ? writeNote(versionsFolder(root) + "/folder", QDir(root).absolutePath()) : bytes.error();
    if (status)
        status = writeNote(folder.filePath("path"), file.path());
    if (!status
        || (!kept.isEmpty() && File::fromBytes({}, *bytes).hasSameBytes(File::onDisk({}, kept.first().filePath()))))
        return status;

    const int number = kept.isEmpty() ? 1 : kept.first().baseName().section('-', 0, 0).toInt() + 1;
    const QDateTime modified = QFileInfo(root + '/' + file.path()).lastModified();
    const QDateTime time = modified.isValid() ? modified : QDateTime::currentDateTimeUtc();
    status =
        writeFile(folder.filePath(QString::asprintf("%08d-%lld.version", number, time.toSecsSinceEpoch())), *bytes);
    dropOldVersions(folder);
    return status;
}

} // namespace

Status keepVersion(const QString &root, const File &file)
{
    const Status kept = addVersion(root, file);
    if (kept)
        return ok();
    return Error{Tr::tr("No earlier version of %1 can be kept. %2").arg(nameOf(file.path()), kept.message())};
}

Status writeKeepingVersion(const QString &diskPath, const QByteArray &bytes, const WithoutVersion &mayGoOn)
{
    const bool same = File::onDisk({}, diskPath).hasSameBytes(File::fromBytes({}, bytes));
    if (Status kept = same ? ok() : keepVersionAt(diskPath, mayGoOn); !kept)
        return kept;
    return writeFile(diskPath, bytes);
}

Status keepVersionAt(const QString &diskPath, const WithoutVersion &mayGoOn)
{
    const QFileInfo info(diskPath);
    if (!info.isFile())
        return ok();
    // It is the file behind a link that gets replaced, and there the author will look.
    const QString path = info.isSymbolicLink() ? info.canonicalFilePath() : info.absoluteFilePath();
    const QString known = rootOfVersions(path);
    const QDir root(known.isEmpty() ? QFileInfo(path).path() : known);
    const Status kept = keepVersion(root.path(), File::onDisk(root.relativeFilePath(path), path));
    return !kept && mayGoOn && mayGoOn(kept.error()) ? ok() : kept;
}

QList<Version> versionsOf(const QString &root, const QString &path)
{
    QList<Version> versions;
    for (const QFileInfo &entry : versionFiles(versionsFolder(root, path))) {
        const QDateTime time = QDateTime::fromSecsSinceEpoch(entry.baseName().section('-', 1).toLongLong());
        versions.append({time, File::onDisk(path, entry.filePath())});
    }
    return versions;
}

QStringList foldersWithVersions()
{
    QStringList folders;
    for (const QFileInfo &entry :
         QDir(storageFolder("versions")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time))
        folders.append(readNote(entry.filePath() + "/folder"));
    folders.removeAll(QString());
    return folders;
}

QStringList filesWithVersions(const QString &root)
{
    QStringList paths;
    const QDir all(versionsFolder(root));
    for (const QString &key : all.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QStringList names = readNote(all.filePath(key + "/path")).split(QChar::Null);
        const auto path = std::ranges::find(names, key, storageKey);
        if (path != names.end() && !versionFiles(all.filePath(key)).isEmpty())
            paths.append(*path);
    }
    paths.sort(Qt::CaseInsensitive);
    return paths;
}

QStringList filesWithVersions(const Item &item)
{
    QStringList paths;
    if (item.snapshot().root().isEmpty())
        return paths;
    // Many mods can share a root.
    const QString own = item.folder().isEmpty() ? item.file().chopped(nameOf(item.file()).size()) : item.folder() + '/';
    for (const QString &path : filesWithVersions(item.snapshot().root())) {
        if (const File *file = item.snapshot().file(path))
            paths.append(file->path());
        else if (pathKey(path).startsWith(pathKey(own)))
            paths.append(path);
    }
    return paths;
}

QList<QDateTime> saveTimesOf(const Item &item)
{
    QList<Version> versions;
    for (const QString &path : filesWithVersions(item))
        versions += isInSidecar(path) ? QList<Version>() : versionsOf(item.snapshot().root(), path);
    std::ranges::sort(versions, std::greater(), &Version::time);
    QList<QDateTime> times;
    QSet<QString> written;
    for (const Version &version : std::as_const(versions)) {
        // One save takes a moment, and writes a file once.
        if (times.isEmpty() || version.time.secsTo(times.last()) > 2 || written.contains(version.file.path())) {
            times.append(version.time);
            written.clear();
        }
        written.insert(version.file.path());
    }
    // The times are in whole seconds.
    times.erase(std::unique(times.begin(), times.end()), times.end());
    return times;
}

Item itemAsSavedAt(const Item &saved, const QDateTime &time)
{
    const QString root = saved.snapshot().root();
    Snapshot snapshot = saved.snapshot();
    snapshot.setRoot({});
    for (const QString &path : filesWithVersions(saved)) {
        const QList<Version> versions = versionsOf(root, path);
        const auto then =
            std::ranges::find_if(versions, [&time](const Version &version) { return version.time <= time; });
        if (versions.isEmpty() || isInSidecar(path))
            continue;
        // One that is younger is in nobody's way, as long as nothing led to it then.
        const File &file = then == versions.end() ? versions.last().file : then->file;
        snapshot.put(file);
        for (const QString &former : formerNames(root, path)) {
            if (!snapshot.file(former))
                snapshot.put(file.movedTo(former));
        }
    }
    return keptCopyOf({snapshot, saved.file()}, true);
}

QString rootOfVersions(const QString &diskPath)
{
    const QString file = QDir::cleanPath(QFileInfo(diskPath).absoluteFilePath());
    for (QString root = folderOf(file); !root.isEmpty(); root = folderOf(root)) {
        if (!versionFiles(versionsFolder(root, file.sliced(root.size() + 1))).isEmpty())
            return root;
    }
    return {};
}

void reattachVersions(const Item &item)
{
    const Snapshot &snapshot = item.snapshot();
    if (!filesWithVersions(item).isEmpty())
        return;
    for (const QString &root : foldersWithVersions()) {
        Snapshot former = snapshot;
        former.setRoot(root);
        const Item moved(former, item.file());
        const QStringList paths = filesWithVersions(moved);
        QStringList present = paths;
        present.removeIf([&snapshot](const QString &path) { return !snapshot.file(path); });
        const auto isAsLastSaved = [&](const QString &path) {
            const QList<Version> versions = versionsOf(root, path);
            return !versions.isEmpty() && versions.first().file.hasSameBytes(*snapshot.file(path));
        };
        if (present.isEmpty() || !std::ranges::all_of(present, isAsLastSaved) || QFileInfo::exists(moved.diskPath())
            || !writeNote(versionsFolder(snapshot.root()) + "/folder", QDir(snapshot.root()).absolutePath()))
            continue;
        for (const QString &path : paths)
            QDir().rename(versionsFolder(root, path).path(), versionsFolder(snapshot.root(), path).path());
        return;
    }
}

void noteRename(const QString &root, const QString &from, const QString &to)
{
    const QStringList former = formerNames(root, from) << from;
    const QDir folder = versionsFolder(root, to);
    const QDir old = versionsFolder(root, from);
    // With both names in its note, the folder is found whether or not it gets to move. It does not if the new name has
    // a past of its own.
    if (old.exists() && writeNote(old.filePath("path"), from + QChar::Null + to))
        QDir().rename(old.path(), folder.path());
    std::ignore = writeNote(folder.filePath("formerly"), former.join('\n'));
}

QStringList formerNames(const QString &root, const QString &path)
{
    return readNote(versionsFolder(root, path).filePath("formerly")).split('\n', Qt::SkipEmptyParts);
}

} // namespace itomaki
