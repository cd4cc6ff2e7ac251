#include "core/disk/loading.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/mod/diskpaths.h"
#include "core/mod/naming.h"
#include "core/mod/sidecarfiles.h"

#include <QDirIterator>

namespace itomaki {
namespace {

/// The paths that the file's fields hold, as they would be from the folder that the game starts them in.
QStringList pathsFromTop(const QFileInfo &file, const Document &document)
{
    Snapshot lone({.root = file.absolutePath(), .kindFolder = kindFolderFor(document)});
    lone.put(File::fromDocument(file.fileName(), document));
    // Of a mystery's part, only a path with the prefix tells, and only that has two readings here.
    const int readings = lone.mount().kindFolder == mysteryFolder ? 2 : 1;
    QStringList wanted;
    for (const Reference &field : pathFieldsIn(lone, file.fileName())) {
        if (const QStringList paths = possiblePaths(lone, field.address);
            field.type != FieldType::Line && paths.size() >= readings)
            wanted.append(paths.first());
    }
    return wanted;
}

/// For an event or enemy that is opened by itself: the nearest folder in which one of its paths exists. Above a
/// stand-alone one, that has to be `custom`, or the path has to lead back down.
QString rootOfLoneFile(const QFileInfo &file, const Document &document)
{
    const QStringList wanted = pathsFromTop(file, document);
    const bool isPart = kindFolderFor(document) == mysteryFolder;
    for (QDir folder = file.absoluteDir(); !wanted.isEmpty();) {
        const QString down = folder.relativeFilePath(file.filePath()).section('/', 0, 0) + '/';
        const bool mayBeTop = isPart || folder == file.absoluteDir() || pathKey(folder.dirName()) == customFolder;
        if (std::ranges::any_of(wanted, [&](const QString &path) {
                return (mayBeTop || path.startsWith(down, Qt::CaseInsensitive))
                    && !findOnDisk(folder.path(), path).isEmpty();
            }))
            return folder.path();
        if (folder.isRoot() || !folder.cdUp())
            break;
    }
    return file.absolutePath();
}

QString rootFor(const QFileInfo &file, const Document &document)
{
    // A character's personal events lie beside its folder, if that is named as the game's.
    if (document.kind() == Kind::Character)
        return pathKey(file.dir().dirName()) == characterFolder ? QFileInfo(file.absolutePath()).absolutePath()
                                                                : file.absolutePath();
    return document.kind() == Kind::Mystery ? file.absolutePath() : rootOfLoneFile(file, document);
}

/// As they are spelt on disk.
QStringList foldersOnDisk(const Item &item)
{
    const Snapshot &snapshot = item.snapshot();
    QStringList folders;
    if (item.isPack()) {
        folders = QDir(snapshot.root()).entryList(QDir::Dirs);
        folders.removeIf(std::not_fn(isKindFolder));
        return folders;
    }
    QString own = item.kind() == Kind::Unknown ? QString() : findOnDisk(snapshot.root(), withoutSuffix(item.file()));
    if (own.isEmpty() || own == item.file())
        own = findOnDisk(snapshot.root(), safeFolderFor(item.file()));
    folders.append(own);
    for (const QString &other : item.folders().mid(1))
        folders.append(findOnDisk(snapshot.root(), other));
    folders.removeAll(QString());
    return folders;
}

struct OwnFolder
{
    QStringList paths;
    QSet<QString> links; ///< The listing tells these, which spares a look at every file.
};

OwnFolder readOwnFolder(const Item &item)
{
    const Snapshot &snapshot = item.snapshot();
    OwnFolder own;
    if (snapshot.root().isEmpty())
        return own;

    const qsizetype rootLength = snapshot.diskPath({}).size();
    const auto list = [&](const QString &below) {
        if (!QFileInfo::exists(snapshot.diskPath(below)) || !staysInside(snapshot.root(), snapshot.diskPath(below)))
            return;
        // Hidden files belong to the system or to version control, and are taken only when referred to.
        QDirIterator entries(snapshot.diskPath(below), QDir::Files, QDirIterator::Subdirectories);
        while (entries.hasNext() && own.paths.size() <= limits::filesInMod) {
            own.paths.append(entries.next().sliced(rootLength));
            if (entries.fileInfo().isSymLink())
                own.links.insert(own.paths.last());
        }
    };
    if (item.isPack())
        list(sidecarName);
    for (const QString &folder : foldersOnDisk(item)) {
        list(folder + '/' + sidecarName);
        // An item that has been copied in by hand has a sidecar of its own.
        for (const QString &below : item.isPack()
                 ? QDir(snapshot.diskPath(folder)).entryList(QDir::Dirs | QDir::NoDotAndDotDot)
                 : QStringList())
            list(folder + '/' + below + '/' + sidecarName);
        if (item.isPack() || item.kind() != Kind::Unknown)
            list(folder);
    }
    // On Windows a dot hides nothing, so the sidecar has come twice.
    own.paths.removeDuplicates();
    return own;
}

void addOwnFolder(Snapshot &snapshot, const QString &itemFile)
{
    QStringList twins;
    const OwnFolder own = readOwnFolder({snapshot, itemFile});
    for (const QString &path : own.paths) {
        const QString diskPath = snapshot.diskPath(path);
        if (own.links.contains(path) && !staysInside(snapshot.root(), diskPath))
            snapshot.addLinkOut(path);
        else if (snapshot.file(path))
            twins.append(path);
        else
            snapshot.put(File::onDisk(path, diskPath));
    }
    // Of names that differ only in letter case, a reference picks the one that it spells.
    for (const QString &path : std::as_const(twins))
        snapshot.remove(path);
}

Result<Item> withAllItsFiles(Snapshot snapshot, const QString &file)
{
    addOwnFolder(snapshot, file);
    gatherFiles(snapshot, Item(snapshot, file).topFiles());
    Item item(snapshot, file);
    if (snapshot.files().size() > limits::filesInMod)
        return Error{Tr::tr("Cannot open %1: it has more than the limit of %2 files.")
                         .arg(QDir::toNativeSeparators(item.diskPath()))
                         .arg(limits::filesInMod)};
    return item;
}

} // namespace

bool isArchive(const QString &path)
{
    return QStringList{"zip", "rar", "7z"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

Result<Document> loadDocument(const QString &diskPath)
{
    if (isArchive(diskPath) && QFileInfo(diskPath).isFile())
        return Error{Tr::tr("%1 is an archive. Unpack it first, then open the .ito inside.")
                         .arg(QDir::toNativeSeparators(diskPath))};
    const Result<QByteArray> bytes = readFile(diskPath, limits::itoBytes);
    if (!bytes)
        return bytes.error();
    const Document document = Document::fromBytes(*bytes);
    if (document.isBinary())
        return Error{Tr::tr("Cannot read %1: it is a binary file, not the text of a mod.")
                         .arg(QDir::toNativeSeparators(diskPath))};
    return document;
}

bool isPackFolder(const QString &folder)
{
    return std::ranges::any_of(QDir(folder).entryList(QDir::Dirs), isKindFolder)
        || QFileInfo::exists(folder + '/' + sidecarName + '/' + packDetailsFile);
}

QString packAround(const QString &diskPath)
{
    for (QString folder = folderOf(QDir::cleanPath(QFileInfo(diskPath).absoluteFilePath())); !folder.isEmpty();
         folder = folderOf(folder)) {
        if (isKindFolder(nameOf(folder)))
            return QFileInfo::exists(folderOf(folder) + '/' + sidecarName + '/' + sidecarVersionFile) ? folderOf(folder)
                                                                                                      : QString();
    }
    return {};
}

QString modAround(const QString &diskPath)
{
    if (QString pack = packAround(diskPath); !pack.isEmpty())
        return pack;
    const QString file = QDir::cleanPath(QFileInfo(diskPath).absoluteFilePath());
    // An earlier release gave a part that was opened by itself a sidecar, which only shows there.
    if (QFileInfo::exists(safeFolderFor(file) + '/' + sidecarName))
        return {};
    for (QString folder = folderOf(file); !folder.isEmpty(); folder = folderOf(folder)) {
        if (const Result<Document> owner = loadDocument(folder + ".ito"); owner && owner->kind() == Kind::Mystery)
            return folder + ".ito";
    }
    return {};
}

Mount mountFor(const QString &root, const QString &file, const Document &document)
{
    if (file == packFile)
        return {.root = root, .isPack = true};
    const bool holdsKindFolders = (document.kind() == Kind::Character || document.kind() == Kind::Mystery)
        && pathKey(folderOf(file)) == kindSpec(document.kind()).folder;
    return {root, holdsKindFolders ? QString() : kindFolderFor(document), folderOf(file)};
}

Result<Item> loadItem(const QString &diskPath)
{
    const QFileInfo info(QDir::cleanPath(QFileInfo(diskPath).absoluteFilePath()));
    if (!diskPath.isEmpty() && info.isDir()) {
        if (!isPackFolder(info.filePath()))
            return Error{Tr::tr("%1 is a folder, but not a pack: it has no mystery, custom or character folder.")
                             .arg(QDir::toNativeSeparators(diskPath))};
        return withAllItsFiles(Snapshot(mountFor(info.filePath(), packFile, {})), packFile);
    }
    const Result<Document> document = loadDocument(diskPath);
    if (!document)
        return document.error();

    const auto loadFrom = [&](const QString &root) {
        const QString file = QDir(root).relativeFilePath(info.filePath());
        Snapshot snapshot(mountFor(root, file, *document));
        snapshot.put(File::fromDocument(file, *document));
        return withAllItsFiles(snapshot, file);
    };
    Result<Item> item = loadFrom(rootFor(info, *document));
    const auto reachesOut = [&item](const QString &file) { return leadsIntoCustom(item->snapshot().document(file)); };
    // Such a mystery needs the game's other folders too, which lie beside its own.
    if (item && document->kind() == Kind::Mystery && pathKey(info.dir().dirName()) == mysteryFolder
        && std::ranges::any_of(item->usedDocuments(), reachesOut))
        return loadFrom(folderOf(info.path()));
    return item;
}

QStringList listOwnFolder(const Item &item)
{
    return readOwnFolder(item).paths;
}

QList<File> gatherFiles(Snapshot &snapshot, const QStringList &documents, const Snapshot &known)
{
    QList<File> added;
    if (snapshot.root().isEmpty())
        return added;
    const auto fetch = [&](const QString &wanted) {
        const QString path =
            snapshot.file(wanted) || known.file(wanted) ? QString() : findOnDisk(snapshot.root(), wanted);
        if (path.isEmpty())
            return;
        if (!staysInside(snapshot.root(), snapshot.diskPath(path)) && path != QLatin1String(".")) {
            snapshot.addLinkOut(path);
        } else if (QFileInfo(snapshot.diskPath(path)).isFile()) {
            added.append(File::onDisk(path, snapshot.diskPath(path)));
            snapshot.put(added.last());
        }
    };

    walkDocuments(documents, [&](const QString &document) {
        QStringList linked;
        if (snapshot.files().size() > limits::filesInMod)
            return linked;
        for (const Reference &field : pathFieldsIn(snapshot, document)) {
            for (const QString &wanted : possiblePaths(snapshot, field.address)) {
                fetch(wanted);
                const File *file = snapshot.file(wanted);
                if (!file)
                    continue;
                // After an edit, only what is new can refer to anything new.
                if (leadsToDocument(field.type, wanted) && !known.file(wanted))
                    linked.append(file->path());
                break;
            }
        }
        return linked;
    });
    return added;
}

} // namespace itomaki
