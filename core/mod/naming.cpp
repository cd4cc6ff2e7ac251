#include "core/mod/naming.h"

#include "core/mod/diskpaths.h"
#include "core/mod/item.h"

#include <QDir>

namespace itomaki {
namespace {

QString folderForNewFiles(const Snapshot &snapshot, const QString &holder, bool forDocuments)
{
    const Item owner = ownerOf(snapshot, holder);
    const Kind kind = owner.kind();
    if (kind == Kind::Unknown || !snapshot.isAtTop(owner.file())
        || snapshot.kindFolderOf(owner.file()) != kindSpec(kind).folder)
        return folderOf(holder);
    const QString kindFolder = kind == Kind::Character && forDocuments ? customFolder : snapshot.kindFolderOf(holder);
    return snapshot.prefixOf(kindFolder) + nameOf(safeFolderFor(owner.file()));
}

} // namespace

bool isFreePath(const Snapshot &snapshot, const QString &path)
{
    return !snapshot.file(path) && (snapshot.root().isEmpty() || findOnDisk(snapshot.root(), path).isEmpty());
}

QString usualPath(const Snapshot &snapshot, const QString &holder, const QString &title, const QString &suffix)
{
    static const QHash<QString, QString> subfolders{
        {"ito", ""}, {"ogg", "sound"}, {"wav", "sound"}, {"mp3", "sound"}, {"flac", "sound"}};
    const QString top = folderForNewFiles(snapshot, holder, suffix == "ito");
    // An existing folder keeps its spelling, or a system that minds letter case would get a second one.
    QString folder;
    for (const QString &part : (top + '/' + subfolders.value(suffix, "art")).split('/', Qt::SkipEmptyParts)) {
        const QString existing = snapshot.root().isEmpty() ? QString() : findOnDisk(snapshot.root(), folder + part);
        folder = (existing.isEmpty() ? folder + part : existing) + '/';
    }
    return folder + safeName(title, "file") + '.' + suffix;
}

QString freePath(const Snapshot &snapshot, const QString &holder, const QString &title, const QString &suffix)
{
    QString path = usualPath(snapshot, holder, title, suffix);
    const QString stem = withoutSuffix(path);
    for (int number = 2; !isFreePath(snapshot, path); ++number)
        path = stem + '_' + QString::number(number) + '.' + suffix;
    return path;
}

QString spellingOfKindFolder(const Snapshot &pack, const QString &kindFolder)
{
    const QStringList existing =
        pack.root().isEmpty() ? QStringList() : QDir(pack.root()).entryList({kindFolder}, QDir::Dirs);
    return existing.contains(kindFolder) ? kindFolder : existing.value(0, kindFolder);
}

QString freeItemPath(const Snapshot &pack, Kind kind, const QString &title)
{
    const QString kindFolder = kindSpec(kind).folder;
    // A character has a folder among the events too, so the two must not share a name.
    const QStringList inUse =
        kind == Kind::Mystery ? QStringList{kindFolder} : QStringList{customFolder, characterFolder};
    const auto isFree = [&](const QString &stem) {
        return std::ranges::all_of(inUse, [&](const QString &one) {
            const QString path = one + '/' + stem;
            return isFreePath(pack, path + ".ito") && isFreePath(pack, path) && pack.filesBelow(path).isEmpty();
        });
    };
    const QString wanted = fileStemFor(title, kind);
    QString stem = wanted;
    for (int number = 2; !isFree(stem); ++number)
        stem = wanted + '_' + QString::number(number);
    return spellingOfKindFolder(pack, kindFolder) + '/' + stem + ".ito";
}

} // namespace itomaki
