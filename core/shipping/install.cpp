#include "core/shipping/install.h"

#include "core/project/labels.h"
#include "core/project/loading.h"
#include "core/safety/storage.h"
#include "core/shipping/export.h"
#include "core/shipping/installed.h"

#include <QDirIterator>

namespace itomaki {
namespace {

QSet<QString> keysOf(const QStringList &paths)
{
    QSet<QString> keys;
    for (const QString &path : paths)
        keys.insert(pathKey(path));
    return keys;
}

QString digestOfFile(const File &file)
{
    const Result<QByteArray> bytes = file.bytes();
    return bytes ? digestOf(*bytes) : QString();
}

Receipt receiptFor(const Item &mod, const QString &source)
{
    Receipt receipt{mod.file(), source};
    for (const QString &path : mod.usedFiles())
        receipt.digests.insert(pathKey(path), digestOfFile(*mod.snapshot().file(path)));
    return receipt;
}

bool isAsInstalled(const InstalledCopy &copy, const QString &path)
{
    const QString digest = digestOfFile(*copy.item.snapshot().file(path));
    return copy.receipt && !digest.isEmpty() && digest == copy.receipt->digests.value(pathKey(path));
}

/// Sorts an installed copy's files, other than those still `wanted`, into what goes and what stays.
void planRemovals(const Item &mod, const GameContents &game, const InstalledCopy &copy, const QSet<QString> &wanted,
                  Installation &plan)
{
    const QSet<QString> used = keysOf(copy.item.usedFiles());
    const SourceGuard guard(mod);
    for (const QString &path : copy.item.ownedFiles()) {
        if (wanted.contains(pathKey(path)) || plan.delivery.removals.contains(path))
            continue;
        const File *original = mod.snapshot().file(path);
        const bool isKnown =
            (original && original->hasSameBytes(*copy.item.snapshot().file(path))) || isAsInstalled(copy, path);
        if (!game.userOf(path).isEmpty()) {
            plan.shared.append(path);
        } else if ((!isKnown && !used.contains(pathKey(path))) || crossesLink(game.folder, path)
                   || guard.isSource(game.diskPath(path))) {
            plan.leftAlone.append(path);
        } else {
            plan.delivery.removals.append(path);
            if (copy.receipt && !isKnown)
                plan.changed.append(path);
        }
    }
    plan.oldFiles.append(copy.item.file());
    plan.oldFolders.append(copy.item.folder());
}

void removeEmptyFolders(const QString &folder, const QString &ownFolder)
{
    const QString own = findOnDisk(folder, ownFolder);
    if (own.isEmpty() || own.startsWith('.') || crossesLink(folder, own))
        return;
    QStringList folders{folder + '/' + own};
    QDirIterator below(folders.first(), QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks,
                       QDirIterator::Subdirectories);
    while (below.hasNext())
        folders.prepend(below.next());
    for (const QString &candidate : std::as_const(folders))
        QDir().rmdir(candidate);
}

} // namespace

Result<Installation> planInstall(const Item &mod, const QString &gameFolder, const Progress &progress,
                                 const QString &savedFile)
{
    const Result<QStringList> paths = shippedFiles(mod);
    const Result<GameContents> game = paths
        ? readGameContents(mod, savedFile.isEmpty() ? mod.file() : savedFile, gameFolder, progress)
        : paths.error();
    if (!game)
        return game.error();
    if (game->holdsSource)
        return Installation{.delivery = {.folder = game->folder}, .inPlace = true};
    const Result<Delivery> delivery = planDelivery(mod, *paths, game->folder, progress);
    if (!delivery)
        return delivery.error();

    Installation plan{.delivery = *delivery, .isUpdate = !game->copies.isEmpty(), .sources = game->sources};
    for (const QString &path : delivery->replaced) {
        if (const QString user = game->userOf(path); !user.isEmpty())
            return Error{Tr::tr("The installed mystery “%1” uses a different file called %2. "
                                "Rename yours, or uninstall that mystery first.")
                             .arg(user, QDir::toNativeSeparators(path))};
        const auto owner = std::ranges::find_if(
            game->copies, [&path](const InstalledCopy &copy) { return copy.item.snapshot().file(path) != nullptr; });
        if (owner == game->copies.end() && !pathKey(path).startsWith(pathKey(mod.folder()) + '/'))
            plan.strangers.append(path);
        else if (owner != game->copies.end() && owner->receipt && !isAsInstalled(*owner, path))
            plan.changed.append(path);
    }
    for (const InstalledCopy &copy : game->copies) {
        if (!copy.isVersion)
            plan.namesake = itemTitle(copy.item);
        planRemovals(mod, *game, copy, keysOf(*paths), plan);
    }
    return plan;
}

Result<Installation> planUninstall(const Item &mod, const QString &gameFolder, const Progress &progress,
                                   const QString &savedFile)
{
    const Result<GameContents> game =
        readGameContents(mod, savedFile.isEmpty() ? mod.file() : savedFile, gameFolder, progress);
    if (!game)
        return game.error();
    const QString title = itemTitle(mod);
    const QString folder = QDir::toNativeSeparators(game->folder);
    if (game->holdsSource)
        return Error{Tr::tr("“%1” is kept in the game's folder itself, so uninstalling would delete what may be the "
                            "only copy. Save it in another folder first, then uninstall from that copy.")
                         .arg(title)};

    Installation plan{.delivery = {.folder = game->folder}, .sources = game->sources};
    for (const InstalledCopy &copy : game->copies) {
        if (!copy.isVersion || !copy.otherSource.isEmpty())
            continue;
        planRemovals(mod, *game, copy, {}, plan);
        if (!plan.delivery.removals.contains(copy.item.file()))
            return Error{Tr::tr("%1 cannot be removed: it is a link, or another installed mystery uses it.")
                             .arg(QDir::toNativeSeparators(copy.item.diskPath()))};
    }
    if (!plan.oldFiles.isEmpty())
        return plan;
    if (game->copies.isEmpty())
        return Error{Tr::tr("“%1” is not installed in %2.").arg(title, folder)};
    const InstalledCopy &other = game->copies.first();
    if (!other.otherSource.isEmpty())
        return Error{Tr::tr("The mystery of that file name in %1 was installed from %2. Uninstall it from there.")
                         .arg(folder, QDir::toNativeSeparators(other.otherSource))};
    return Error{Tr::tr("“%1” is not installed in %2. The file of that name there is another mystery, “%3”.")
                     .arg(title, folder, itemTitle(other.item))};
}

Status carryOut(const Item &mod, const Installation &plan, const Progress &progress)
{
    if (plan.inPlace)
        return {};
    const QString &folder = plan.delivery.folder;
    if (Status delivered = deliver(plan.delivery, progress); !delivered)
        return delivered;
    for (const QString &ownFolder : plan.oldFolders)
        removeEmptyFolders(folder, ownFolder);

    QList<Receipt> receipts = readReceipts(folder);
    const QSet<QString> outdated =
        keysOf(plan.oldFiles + QStringList{plan.delivery.fileCount > 0 ? mod.file() : QString()});
    receipts.removeIf([&outdated](const Receipt &receipt) { return outdated.contains(pathKey(receipt.file)); });
    if (plan.delivery.fileCount > 0)
        receipts.append(receiptFor(mod, plan.sources.first()));
    writeReceipts(folder, receipts);
    for (const QString &source : plan.sources)
        dropOldReceipt(source, folder);
    return {};
}

} // namespace itomaki
