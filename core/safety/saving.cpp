#include "core/safety/saving.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/disk/loading.h"
#include "core/safety/transaction.h"

#include <QDir>

namespace itomaki {
namespace {

Status checkLimits(const Snapshot &current, const QList<Change> &changes)
{
    const auto isTooLarge = [](const Item &item) { return item.ownedFiles().size() > limits::filesInMod; };
    if (current.files().size() > limits::filesInMod
        && (current.isPack() || std::ranges::any_of(itemsOf(current), isTooLarge)))
        return Error{
            Tr::tr("The mod is past the limit of %1 files, so it would not open again.").arg(limits::filesInMod)};
    for (const Change &change : changes) {
        if (!change.after || !change.after->isIto())
            continue;
        if (const Result<QByteArray> bytes = change.after->bytes(); bytes && bytes->size() > limits::itoBytes)
            return Error{Tr::tr("%1 is past the limit of %2 MiB, so it would not open again.")
                             .arg(nameOf(change.path()), QString::number(limits::itoBytes / limits::mebibyte))};
    }
    return ok();
}

/// What has to be done to the disk as it is now for a change to be saved; nothing if it is there already.
Result<Change> againstDisk(const Change &change, const Snapshot &current)
{
    const QString &oldPath = change.before ? change.before->path() : change.path();
    const QString diskPath = current.diskPath(oldPath);
    const QString shown = QDir::toNativeSeparators(diskPath);
    if (!staysInside(current.root(), diskPath) || !staysInside(current.root(), current.diskPath(change.path())))
        return Error{Tr::tr("%1 leads out of the mod's folder, so it is left alone.").arg(shown)};
    if (!QFileInfo::exists(diskPath))
        return Change{{}, change.after};

    const File found = File::onDisk(oldPath, diskPath);
    if (const Status read = found.pin(); !read)
        return read.error();
    // Undo needs the old bytes once they have left the disk.
    const bool expected = change.before && change.before->pin() && change.before->hasSameBytes(found);
    if (isSameFile(found, change.after))
        return Change();
    if (!expected)
        return Error{Tr::tr("%1 was changed by another program, and saving would overwrite that.").arg(shown)};
    if (!QFileInfo(diskPath).isWritable())
        return Error{Tr::tr("%1 is read-only.").arg(shown)};
    return change;
}

/// Pairs each file that is new with the one that it was before a rename.
QHash<QString, QString> renamesIn(const QList<Change> &changes, const Snapshot &saved, const Snapshot &current)
{
    QList<Item> gone = itemsOf(saved);
    QList<Item> added = itemsOf(current);
    gone.removeIf([&current](const Item &item) { return current.file(item.file()) != nullptr; });
    added.removeIf([&saved](const Item &item) { return saved.file(item.file()) != nullptr; });

    QHash<QString, QString> renames;
    if (gone.size() == 1 && added.size() == 1) {
        renames.insert(gone.first().file(), added.first().file());
        const QString folder = gone.first().folder();
        for (const File &file : saved.filesBelow(folder)) {
            if (const QString moved = added.first().folder() + file.path().sliced(folder.size());
                current.file(moved) && !current.file(file.path()))
                renames.insert(file.path(), moved);
        }
    }
    for (const Change &old : changes) {
        if (old.after || renames.contains(old.path()))
            continue;
        const auto moved = std::ranges::find_if(changes, [&old](const Change &change) {
            return !change.before && change.after->sharesContent(*old.before);
        });
        if (moved != changes.end())
            renames.insert(old.path(), moved->path());
    }
    return renames;
}

Status stageChange(Transaction &transaction, const Change &change)
{
    if (!change.after) {
        transaction.remove(change.path());
        return ok();
    }
    // A file that has moved would otherwise go on looking for its bytes in its old place.
    if (Status read = change.after->pin(); !read)
        return read;
    return transaction.write(change.path(), *change.after->bytes(), change.before ? change.before->path() : QString());
}

} // namespace

bool hasVanished(const Snapshot &saved)
{
    if (saved.isPack())
        return !saved.root().isEmpty() && !saved.files().isEmpty() && !isPackFolder(saved.root());
    const QList<Item> items = itemsOf(saved);
    return !saved.root().isEmpty() && !items.isEmpty()
        && std::ranges::none_of(items, [](const Item &item) { return QFileInfo::exists(item.diskPath()); });
}

QList<Change> inSafeOrder(QList<Change> changes, const Snapshot &saved, const Snapshot &current)
{
    // Nothing leads to a new file until an old one is replaced, nor to a deleted one after that.
    enum Turn { NewAsset, NewDocument, Replaced, ItemFile, OldItemFile, OldDocument, OldAsset };
    QSet<QString> items;
    for (const Item &item : itemsOf(current) + itemsOf(saved))
        items.insert(item.file());
    std::ranges::stable_sort(changes, {}, [&items](const Change &change) {
        if (items.contains(change.path()))
            return change.after ? ItemFile : OldItemFile;
        if (!change.after)
            return change.before->isIto() ? OldDocument : OldAsset;
        if (change.before)
            return Replaced;
        return change.after->isIto() ? NewDocument : NewAsset;
    });
    return changes;
}

Status saveChanges(const Snapshot &saved, const Snapshot &current, const WithoutVersion &mayGoOn,
                   const Progress &progress)
{
    if (current.root().isEmpty())
        return Error{Tr::tr("The mod has no folder yet.")};
    // Writing only the changes there would leave a part of a mod that looks like the whole.
    if (hasVanished(saved))
        return Error{Tr::tr("%1 is no longer there: it was moved or deleted, or its drive is gone.")
                         .arg(QDir::toNativeSeparators(sidecarOwners(saved).constFirst().diskPath()))};

    QList<Change> writes;
    for (const Change &change : unsavedChanges(saved, current)) {
        const Status going = reportProgress(progress, 0, 0);
        const Result<Change> write = going ? againstDisk(change, current) : going.error();
        if (!write)
            return write.error();
        if (write->before || write->after)
            writes.append(*write);
    }
    if (Status allowed = checkLimits(current, writes); !allowed)
        return allowed;
    Transaction transaction(current.root());
    for (qint64 done = 0; const Change &write : inSafeOrder(writes, saved, current)) {
        const Status going = reportProgress(phaseOf(progress, 0, 3), done++, writes.size());
        if (Status added = going ? stageChange(transaction, write) : going; !added)
            return added;
    }
    if (Status committed = transaction.commit(mayGoOn, phaseOf(progress, 1, 3)); !committed)
        return committed;

    const QHash<QString, QString> renames = renamesIn(writes, saved, current);
    for (const auto &[from, to] : renames.asKeyValueRange())
        noteRename(current.root(), from, to);
    // In case the disk spoils what was just written. The save itself has worked, with or without these.
    for (qint64 done = 0; const Change &write : std::as_const(writes)) {
        if (write.after && reportProgress(phaseOf(progress, 2, 3), done++, writes.size()))
            std::ignore = keepVersion(current.root(), *write.after);
    }
    return ok();
}

} // namespace itomaki
