#include "core/packs/members.h"

#include "core/base/tr.h"
#include "core/disk/loading.h"
#include "core/edits/copying.h"
#include "core/edits/links.h"
#include "core/edits/moving.h"
#include "core/edits/templates.h"
#include "core/mod/gamelayout.h"
#include "core/mod/naming.h"
#include "core/mod/paths.h"
#include "core/mod/sidecarfiles.h"
#include "core/mod/sidecarname.h"
#include "core/sidecar/following.h"
#include "core/text/speller.h"

#include <QDir>

namespace itomaki {
namespace {

/// From the paths of files to those of their copies.
using Copies = QHash<QString, QString>;

Status carrySidecar(Snapshot &pack, const Item &source, const Copies &copies)
{
    if (Status carried = carryAlong(pack, packFile, source, Moves(copies)); !carried)
        return carried;
    const Result<QStringList> words = modWords(source);
    if (!words)
        return words.error();
    return words->isEmpty() ? ok() : addModWords(pack, packFile, *words);
}

QStringList contentOf(const Item &item)
{
    QStringList files = item.ownedFiles();
    files.removeIf(isInSidecar);
    return files;
}

/// Empty if one of its names is taken.
Result<Copies> copyAsItIs(Snapshot &pack, const Item &source)
{
    const QList<GameFile> files = gameFilesOf(source, contentOf(source));
    if (const Status room = checkRoomFor(pack, files.size()); !room)
        return room.error();
    const auto isFree = [&pack](const GameFile &gameFile) {
        const File *there = pack.file(gameFile.path);
        return there ? !there->isIto() && there->hasSameBytes(gameFile.file) : isFreePath(pack, gameFile.path);
    };
    Copies copies;
    if (!standsAlone(source) || !std::ranges::all_of(files, isFree))
        return copies;
    for (const GameFile &gameFile : files) {
        if (const Status read = gameFile.file.pin(); !read)
            return read.error();
        const QString path = spellingOfKindFolder(pack, gameFile.kindFolder()) + '/' + gameFile.pathInKindFolder();
        if (!pack.file(path))
            pack.put(gameFile.file.movedTo(path));
        copies.insert(gameFile.file.path(), pack.file(path)->path());
    }
    return copies;
}

/// Copies the files of `source`, its own first, into a mystery or else as a new item.
Result<QString> copyRenamed(Snapshot &pack, const Item &source, const QStringList &files, const QString &mystery = {})
{
    const QString holder = mystery.isEmpty() ? freeItemPath(pack, source.kind(), source.stem()) : mystery;
    Copier copier(pack, holder, source.snapshot(), false);
    Status copied = mystery.isEmpty() ? copier.copyAsHolder(files) : copier.copy(files);
    if (copied)
        copied = carrySidecar(pack, source, copier.copies());
    if (!copied)
        return copied.error();
    return copier.pathOf(source.file());
}

/// The `files` that nothing outside them uses, directly or not.
QStringList withoutShared(const Snapshot &pack, QStringList files)
{
    const QString first = files.value(0);
    const QSet<QString> own(files.begin(), files.end());
    QStringList others = referencesOf(pack).documents();
    others.removeIf(
        [&](const QString &file) { return file == first || (own.contains(file) && !isMember(pack, file)); });
    QSet<QString> needed;
    walkDocuments(others, [&](const QString &document) {
        QStringList next;
        needed.insert(document);
        for (const Reference &reference : referencesOf(pack).in(document)) {
            if (reference.target.file != first)
                next.append(reference.target.file);
        }
        return next;
    });
    files.removeIf([&needed](const QString &file) { return needed.contains(file); });
    return files;
}

Result<QString> moveItem(Snapshot &pack, const Item &item, const QStringList &files, const QString &mystery)
{
    const Snapshot before = pack;
    Result<QString> moved = copyRenamed(pack, item, files, mystery);
    if (moved)
        deleteFiles(pack, withoutShared(before, files));
    return moved;
}

} // namespace

bool isMember(const Snapshot &snapshot, const QString &file)
{
    const File *found = snapshot.isPack() && snapshot.isAtTop(file) ? snapshot.file(file) : nullptr;
    return found && found->isIto() && standsAlone({snapshot, file});
}

Result<QString> addNewItem(Snapshot &pack, const QString &templateName, const QString &title)
{
    const QString path = freeItemPath(pack, loadTemplate(templateName).kind(), title);
    return importItem(pack, fromTemplate(templateName, title, stemOf(path)));
}

Result<QString> importItem(Snapshot &pack, const Item &source)
{
    if (source.kind() == Kind::Unknown)
        return Error{Tr::tr("%1 is not a mystery, an event, an enemy or a character.").arg(nameOf(source.file()))};
    const Result<Copies> copies = copyAsItIs(pack, source);
    if (!copies)
        return copies.error();
    if (copies->isEmpty())
        return copyRenamed(pack, source, contentOf(source));
    if (const Status carried = carrySidecar(pack, source, *copies); !carried)
        return carried.error();
    return copies->value(source.file());
}

Result<QString> importItems(Snapshot &pack, const QStringList &diskPaths)
{
    QList<Item> sources;
    for (const QString &path : diskPaths) {
        const Result<Item> source = loadItem(path);
        if (!source)
            return source.error();
        sources.append(*source);
    }
    // The largest first, since they hold the others.
    std::ranges::stable_sort(sources, std::greater(), [](const Item &item) { return item.snapshot().files().size(); });
    QStringList added;
    QSet<QString> brought;
    for (const Item &source : std::as_const(sources)) {
        if (brought.contains(source.diskPath()))
            continue;
        const Result<QString> copy = importItem(pack, source);
        if (!copy)
            return copy.error();
        added.append(*copy);
        for (const QString &owned : source.ownedDocuments())
            brought.insert(source.snapshot().diskPath(owned));
    }
    return added.value(0);
}

Status gatherIntoMystery(Snapshot &snapshot, const QString &mystery)
{
    const Snapshot before = snapshot;
    const Item item(before, mystery);
    const auto isOwn = [&before](const QString &file) { return before.kindFolderOf(file) == mysteryFolder; };
    QStringList outside = item.usedFiles();
    outside.removeIf(isOwn);
    Copier copier(snapshot, mystery, before, true);
    if (Status copied = copier.copy(outside); !copied)
        return copied;
    if (Status carried = carryAlong(snapshot, mystery, item, Moves(copier.copies())); !carried)
        return carried;
    for (const QString &holder : item.usedDocuments()) {
        for (const Reference &link : isOwn(holder) ? referencesOf(before).in(holder) : QList<Reference>()) {
            if (outside.contains(link.target.file))
                linkFile(snapshot, link.address, copier.pathOf(link.target.file));
        }
    }
    // In a pack, one with a place of its own is also met at random.
    outside.removeIf([&](const QString &file) {
        return isMember(before, file)
            && before.value({file, kindSpec(before.document(file).kind()).section, "location"}) != "linked";
    });
    if (const QStringList unused = withoutShared(snapshot, outside); checkFreeToGo(snapshot, unused, before))
        deleteFiles(snapshot, unused);
    return ok();
}

Status takeInOwnSidecar(Snapshot &pack, const QString &file)
{
    Snapshot alone = pack;
    alone.setMount({.root = pack.root()});
    const Item source(alone, file);
    Copies copies;
    for (const QString &path : contentOf(source))
        copies.insert(path, path);
    if (Status carried = carrySidecar(pack, source, copies); !carried)
        return carried;
    // Its releases are not the pack's, and stay for the day when it stands alone again.
    for (const File &own : alone.filesBelow(source.sidecar())) {
        if (!isInHistory(own.path()))
            pack.remove(own.path());
    }
    return ok();
}

Result<QString> duplicateItem(Snapshot &pack, const QString &file)
{
    const Item original(pack, file);
    Result<QString> copy = copyRenamed(pack, original, contentOf(original));
    if (copy)
        numberTitles(pack, {*copy});
    return copy;
}

QStringList filesOnlyOf(const Item &item)
{
    return withoutShared(item.snapshot(), contentOf(item));
}

bool canMoveEvent(const Snapshot &snapshot, const QString &file)
{
    const File *found = snapshot.isPack() ? snapshot.file(file) : nullptr;
    return found && found->isIto()
        && (found->document().kind() == Kind::Event || found->document().kind() == Kind::Enemy);
}

Result<QString> moveEvent(Snapshot &pack, const QString &file, const QString &mystery)
{
    const Item event(pack, file);
    Result<QString> moved = moveItem(pack, event, isMember(pack, file) ? contentOf(event) : event.usedFiles(), mystery);
    // A place is what puts it among the random events.
    if (const Address location{moved ? *moved : QString(), kindSpec(event.kind()).section, "location"};
        moved && mystery.isEmpty() && (!pack.has(location) || pack.value(location) == "linked"))
        pack.setValue(location, choices::places().first().value);
    return moved;
}

Result<QString> moveToOwnFolder(Snapshot &pack, const QString &file)
{
    if (!pack.file(file))
        return Error{Tr::tr("%1 is not a file of this mod.").arg(QDir::toNativeSeparators(file))};
    const Item item(pack, file);
    return moveItem(pack, item, contentOf(item), {});
}

Result<Item> growIntoPack(const Item &item, const QString &folder, const QString &title)
{
    const Result<Item> empty = emptyPack(folder, title);
    Snapshot pack = empty ? empty->snapshot() : Snapshot();
    if (const Result<QString> added = empty ? importItem(pack, item) : empty.error(); !added)
        return added.error();
    for (const File &file : item.snapshot().filesBelow(item.sidecar())) {
        if (isInHistory(file.path()))
            pack.put(file.movedTo(sidecarName + file.path().sliced(item.sidecar().size())));
    }
    return Item(pack, packFile);
}

} // namespace itomaki
