#include "core/safety/versions.h"

#include "core/base/files.h"
#include "core/project/saving.h"
#include "core/safety/storage.h"

#include <QDir>

namespace itomaki {
namespace {

/// Music would otherwise fill the disk. The newest two are kept whatever their size.
constexpr qint64 versionBytesPerFile = 64 * limits::mebibyte;

QString versionsFolder(const QString &root)
{
    return storageFolder("versions/" + folderKey(root));
}

/// Each is named NUMBER-TIME.version, since the clock alone can go backwards. Newest first.
QFileInfoList versionFiles(const QDir &folder)
{
    return folder.entryInfoList({"*.version"}, QDir::Files, QDir::Name | QDir::Reversed);
}

void dropOldVersions(const QDir &folder)
{
    int count = 0;
    qint64 size = 0;
    for (const QFileInfo &entry : versionFiles(folder)) {
        size += entry.size();
        ++count;
        if (count > versionsKept || (count > 2 && size > versionBytesPerFile))
            QFile::remove(entry.filePath());
    }
}

} // namespace

Status saveKeepingVersions(const Snapshot &saved, const Snapshot &current)
{
    const QList<Change> changes = unsavedChanges(saved, current);
    // Saving matters more than its history, so a version that cannot be kept does not stop it.
    const auto keep = [&](std::optional<File> Change::*side) {
        for (const Change &change : changes) {
            if (const std::optional<File> &file = change.*side)
                std::ignore = keepVersion(current.root(), *file);
        }
    };
    keep(&Change::before);
    Status written = saveChanges(saved, current);
    if (written)
        keep(&Change::after);
    return written;
}

Status keepVersion(const QString &root, const File &file)
{
    const QDir folder(versionsFolder(root) + '/' + storageKey(file.path()));
    const QFileInfoList kept = versionFiles(folder);
    if (!kept.isEmpty() && file.hasSameBytes(File::onDisk({}, kept.first().filePath())))
        return {};
    const Result<QByteArray> bytes = file.bytes();
    if (!bytes)
        return bytes.error();
    if (Status named = kept.isEmpty() ? writeFile(folder.filePath("path"), file.path().toUtf8()) : Status(); !named)
        return named;

    const int number = kept.isEmpty() ? 1 : kept.first().baseName().section('-', 0, 0).toInt() + 1;
    const QDateTime modified = QFileInfo(root + '/' + file.path()).lastModified();
    const QDateTime time = modified.isValid() ? modified : QDateTime::currentDateTimeUtc();
    const QString name = QString::asprintf("%08d-%lld.version", number, time.toSecsSinceEpoch());
    Status written = writeFile(folder.filePath(name), *bytes);
    dropOldVersions(folder);
    return written;
}

QList<Version> versionsOf(const QString &root, const QString &path)
{
    QList<Version> versions;
    for (const QFileInfo &entry : versionFiles(versionsFolder(root) + '/' + storageKey(path))) {
        const QDateTime time = QDateTime::fromSecsSinceEpoch(entry.baseName().section('-', 1).toLongLong());
        versions.append({time, File::onDisk(path, entry.filePath())});
    }
    return versions;
}

QStringList filesWithVersions(const Item &item)
{
    const Snapshot &snapshot = item.snapshot();
    QStringList paths;
    if (snapshot.root().isEmpty())
        return paths;
    // Many mods can share a root.
    const QString ownFolder =
        pathKey(item.folder().isEmpty() ? item.file().chopped(nameOf(item.file()).size()) : item.folder() + '/');
    const QDir all(versionsFolder(snapshot.root()));
    for (const QString &key : all.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const Result<QByteArray> name = readFile(all.filePath(key + "/path"), limits::mebibyte);
        const QString path = name ? QString::fromUtf8(*name) : QString();
        if (const File *file = snapshot.file(path))
            paths.append(file->path());
        else if (storageKey(path) == key && pathKey(path).startsWith(ownFolder))
            paths.append(path);
    }
    paths.sort(Qt::CaseInsensitive);
    return paths;
}

} // namespace itomaki
