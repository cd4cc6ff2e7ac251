#include "core/shipping/update.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/disk/loading.h"
#include "core/disk/neighbours.h"
#include "core/edits/moving.h"
#include "core/mod/changes.h"
#include "core/mod/diskpaths.h"
#include "core/mod/gamelayout.h"
#include "core/mod/labels.h"
#include "core/mod/paths.h"
#include "core/mod/references.h"
#include "core/mod/sidecarfiles.h"
#include "core/shipping/unpacking.h"
#include "core/sidecar/following.h"
#include "core/sidecar/notes.h"
#include "core/text/script.h"

#include <QDirIterator>
#include <QTemporaryDir>

namespace itomaki {

namespace {

Error noVersionIn(const QString &path, const Item &mod)
{
    return {Tr::tr("%1 holds nothing that looks like a version of “%2”.")
                .arg(QDir::toNativeSeparators(path), itemTitle(mod))};
}

/// How sure it is that the two are versions of one mod: 0 if they have no text and no name in common.
qsizetype likeness(const Item &mod, const Item &other)
{
    const auto textsOf = [](const Item &item) {
        QSet<QString> texts;
        for (const Address &field : scriptOf(item))
            texts.insert(item.snapshot().value(field));
        return texts;
    };
    return (textsOf(mod) & textsOf(other)).size() + (pathKey(mod.stem()) == pathKey(other.stem()));
}

/// What could be opened as a mod of the same kind.
Result<QStringList> candidatesAt(const QString &path, const Item &mod)
{
    QStringList files(QFileInfo(path).absoluteFilePath());
    if (QFileInfo(path).isDir()) {
        QDirIterator below(files.takeFirst(), {"*.ito"}, QDir::Files, QDirIterator::Subdirectories);
        while (below.hasNext() && files.size() <= limits::filesInMod)
            files.append(below.next());
        if (below.hasNext())
            return Error{Tr::tr("Cannot open %1: it has more than the limit of %2 files.")
                             .arg(QDir::toNativeSeparators(path))
                             .arg(limits::filesInMod)};
    } else if (const Result<Document> document = loadDocument(path); !document) {
        return document.error();
    }
    QStringList candidates;
    for (const QString &file : std::as_const(files)) {
        if (mod.isPack() && isKindFolder(nameOf(folderOf(file))))
            candidates.append(folderOf(folderOf(file)));
        else if (const Result<Document> document = loadDocument(file);
                 !mod.isPack() && document && document->kind() == mod.kind())
            candidates.append(file);
    }
    candidates.removeDuplicates();
    candidates.removeAll(mod.diskPath());
    return candidates;
}

/// Null if there is none.
Result<Item> findVersion(const QString &path, const Item &mod, const Progress &progress)
{
    const Result<QStringList> candidates = candidatesAt(path, mod);
    if (!candidates)
        return candidates.error();
    QMultiMap<qsizetype, Item> byLikeness;
    for (const QString &candidate : *candidates) {
        const Result<Item> item = isCancelled(progress) ? cancelled() : loadItem(candidate);
        if (!item)
            return item;
        byLikeness.insert(likeness(mod, *item), *item);
    }
    if (byLikeness.isEmpty() || byLikeness.lastKey() == 0)
        return Item();
    if (const QList<Item> best = byLikeness.values(byLikeness.lastKey()); best.size() > 1)
        return Error{Tr::tr("Both %1 and %2 could be the new version. Choose its own file.")
                         .arg(nameOf(best[0].diskPath()), nameOf(best[1].diskPath()))};
    return byLikeness.last();
}

/// The new version's files where the mod would have them, in memory.
Result<QList<File>> filesInPlace(const Item &mod, const Item &newer)
{
    Snapshot snapshot = newer.snapshot();
    snapshot.setRoot({});
    Result<QString> file = newer.file();
    if (nameOf(*file) != nameOf(mod.file()))
        file =
            moveFile(snapshot, *file, newer.file().chopped(nameOf(newer.file()).size()) + nameOf(mod.file()), snapshot);
    if (!file)
        return file.error();
    const Item renamed(snapshot, *file);
    QStringList paths = renamed.ownedFiles();
    paths.removeIf(isInSidecar);
    const Mount &mount = mod.snapshot().mount();
    QList<File> files;
    for (const QString &path : std::as_const(paths))
        files.append(*snapshot.file(path));
    if (mount.kindFolder != snapshot.mount().kindFolder) {
        files.clear();
        for (const GameFile &laidOut : gameFilesOf(renamed, paths))
            files.append(
                laidOut.file.movedTo(mod.snapshot().prefixOf(laidOut.kindFolder()) + laidOut.pathInKindFolder()));
    }
    for (File &each : files) {
        const Result<QByteArray> bytes = each.bytes();
        if (!bytes)
            return bytes.error();
        each = File::fromBytes(each.path(), *bytes);
    }
    return files;
}

/// Other mods may lie in the same folder, and must not change.
Status checkNeighbours(const Item &mod, const Snapshot &saved, const QList<Change> &changes)
{
    const Snapshot &snapshot = mod.snapshot();
    QStringList replaced;
    for (const Change &change : changes) {
        if (change.before && change.after) {
            replaced.append(change.path());
        } else if (const QString there = change.after && !saved.file(change.path())
                       ? findOnDisk(snapshot.root(), change.path())
                       : QString();
                   !there.isEmpty() && !File::onDisk(there, snapshot.diskPath(there)).hasSameBytes(*change.after)) {
            return Error{Tr::tr("%1 already exists.").arg(QDir::toNativeSeparators(snapshot.diskPath(there)))};
        }
    }
    return checkFreeToGo(snapshot, replaced, saved);
}

} // namespace

Result<Update> planUpdate(const Item &mod, const Snapshot &saved, const QString &newVersion, const Progress &progress)
{
    // They could not follow their parts.
    if (const Result<QList<Note>> notes = notesOf(mod); !notes)
        return notes.error();
    const QTemporaryDir unpacked;
    const bool isZip = newVersion.endsWith(".zip", Qt::CaseInsensitive);
    if (isZip && !unpacked.isValid())
        return Error{unpacked.errorString()};
    if (const Result<QStringList> items = isZip ? unpackZip(newVersion, unpacked.path(), progress) : QStringList();
        !items)
        return items.error();
    const Result<Item> newer = findVersion(isZip ? unpacked.path() : newVersion, mod, progress);
    if (newer && newer->isNull())
        return noVersionIn(newVersion, mod);
    const Result<QList<File>> files = newer ? filesInPlace(mod, *newer) : newer.error();
    if (!files)
        return files.error();

    const Snapshot &before = mod.snapshot();
    Snapshot after = before;
    QStringList gone = mod.usedFiles();
    QStringList documents;
    for (const File &file : *files) {
        if (file.isIto())
            documents.append(file.path());
        gone.removeIf([&file](const QString &path) { return pathKey(path) == pathKey(file.path()); });
        if (!isSameFile(fileAt(before, file.path()), file))
            after.put(file);
    }
    const bool areFree = usersOutOfReach(before, saved, gone).isEmpty();
    for (const QString &path : std::as_const(gone)) {
        if (areFree || usersOutOfReach(before, saved, {path}).isEmpty())
            after.remove(path);
    }
    // An author may send only the files that have changed.
    fetchMissing(after, before, documents);
    if (const Status free = checkNeighbours(mod, saved, changesBetween(before, after)); !free)
        return free.error();
    followMoves(after, before, movesBetween(before, after));
    const Item updated(after, mod.file());
    return Update{updated, differencesBetween(mod, updated)};
}

} // namespace itomaki
