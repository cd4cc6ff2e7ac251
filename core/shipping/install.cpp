#include "core/shipping/install.h"

#include "core/mod/diskpaths.h"
#include "core/mod/labels.h"
#include "core/safety/storage.h"
#include "core/shipping/displaced.h"
#include "core/shipping/export.h"
#include "core/shipping/installed.h"
#include "core/text/translateditem.h"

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

QString kindFolderIn(const QString &path)
{
    return path.section('/', 0, 0);
}

QString belowKindFolder(const QString &path)
{
    return path.section('/', 1);
}

Receipt receiptFor(const Item &item, const QString &source)
{
    Receipt receipt{nameOf(item.file()), source};
    for (const QString &path : item.usedFiles())
        receipt.digests.insert(Receipt::digestKey(kindFolderIn(item.file()), path),
                               digestOfFile(*item.snapshot().file(path)));
    return receipt;
}

bool isAsInstalled(const InstalledCopy &copy, const QString &path)
{
    const QString digest = digestOfFile(*copy.item.snapshot().file(path));
    return copy.receipt && !digest.isEmpty()
        && digest == copy.receipt->digests.value(Receipt::digestKey(kindFolderIn(copy.item.file()), path));
}

/// Works out what becomes of the files that are in the game already.
class InstallPlanner
{
public:
    InstallPlanner(const Item &mod, const GameContents &game) : m_game(game), m_guard(mod)
    {
        plan.sources = game.sources;
        for (const auto &[kindFolder, folder] : game.folders.asKeyValueRange())
            plan.deliveries[kindFolder].folder = folder;
    }

    void keep(const QString &path) { m_settled.insert(pathKey(path)); }

    Status planReplacing(const QString &path)
    {
        if (const QString user = m_game.userOf(path); !user.isEmpty())
            return Error{Tr::tr("The installed mod “%1” uses a different file called %2. Rename yours, or uninstall "
                                "that mod first.")
                             .arg(user, QDir::toNativeSeparators(belowKindFolder(path)))};
        const auto owner = std::ranges::find_if(
            m_game.copies, [&path](const InstalledCopy &copy) { return copy.item.snapshot().file(path) != nullptr; });
        if (owner == m_game.copies.end() && !isInOwnFolder(path))
            plan.strangers.append(belowKindFolder(path));
        else if (owner != m_game.copies.end() && owner->receipt && !isAsInstalled(*owner, path))
            plan.changed.append(belowKindFolder(path));
        return ok();
    }

    /// Sorts an installed copy's files, other than those to be kept, into what goes and what stays.
    void planRemovals(const InstalledCopy &copy)
    {
        const QSet<QString> used = keysOf(copy.item.usedFiles());
        for (const QString &path : copy.item.ownedFiles()) {
            if (m_settled.contains(pathKey(path)))
                continue;
            const File *original = m_game.mod.snapshot().file(path);
            const bool isKnown =
                (original && original->hasSameBytes(*copy.item.snapshot().file(path))) || isAsInstalled(copy, path);
            Delivery &delivery = plan.deliveries[kindFolderIn(path)];
            if (!m_game.userOf(path).isEmpty()) {
                plan.shared.append(belowKindFolder(path));
            } else if ((!isKnown && !used.contains(pathKey(path)))
                       || crossesLink(delivery.folder, belowKindFolder(path))
                       || m_guard.isSource(m_game.diskPath(path))) {
                plan.leftAlone.append(belowKindFolder(path));
                // Another copy may yet know it.
                continue;
            } else {
                delivery.removals.append(belowKindFolder(path));
                plan.leftAlone.removeAll(belowKindFolder(path));
                if (copy.receipt && !isKnown)
                    plan.changed.append(belowKindFolder(path));
            }
            keep(path);
        }
        plan.oldFiles.append(copy.item.file());
        plan.oldFolders += copy.item.folders();
    }

    Installation plan;

private:
    bool isInOwnFolder(const QString &path) const
    {
        return std::ranges::any_of(ownerOf(m_game.mod.snapshot(), path).folders(), [&path](const QString &folder) {
            return pathKey(path).startsWith(pathKey(folder) + '/');
        });
    }

    const GameContents &m_game;
    SourceGuard m_guard;
    QSet<QString> m_settled;
};

/// Empty unless the installation adds a character.
QStringList charactersPushedOut(const Delivery &delivery)
{
    QStringList names = QDir(delivery.folder).entryList({"*.ito"}, QDir::Files);
    const QStringList before = names;
    names.removeIf([&delivery](const QString &name) { return delivery.removals.contains(name); });
    for (const File &file : delivery.writes) {
        if (file.isIto() && !file.path().contains('/') && !names.contains(file.path()))
            names.append(file.path());
    }
    return names == before ? QStringList() : charactersNotLoaded(names);
}

Error notInstalled(const Item &mod, const GameContents &game)
{
    const QString title = itemTitle(mod);
    const QString folder =
        QDir::toNativeSeparators(game.folders.value(kindFoldersOf(mod).value(0), game.folders.first()));
    if (game.copies.isEmpty())
        return {Tr::tr("“%1” is not installed in %2.").arg(title, folder)};
    const InstalledCopy &other = game.copies.first();
    if (!other.otherSource.isEmpty())
        return {Tr::tr("The mod of that file name in %1 was installed from %2. Uninstall it from there.")
                    .arg(folder, QDir::toNativeSeparators(other.otherSource))};
    return {Tr::tr("“%1” is not installed in %2. The file of that name there is another mod, “%3”.")
                .arg(title, folder, itemTitle(other.item))};
}

Result<GameContents> contentsFor(const Item &mod, const GameFolders &known, const Progress &progress,
                                 const QString &savedFile)
{
    const GameFolders gameFolders = foldersFor(mod, known);
    for (const QString &kindFolder : kindFoldersOf(mod)) {
        if (gameFolders.folderFor(kindFolder).isEmpty())
            return Error{Tr::tr("It is not known where the game's %1 folder is.").arg(kindFolder)};
    }
    Result<GameContents> game = readGameContents(mod, savedFile, gameFolders, progress);
    if (game && game->folders.isEmpty())
        return Error{Tr::tr("World of Horror was not found through Steam.")};
    return game;
}

void renewReceipts(const Item &mod, const Installation &plan)
{
    const Snapshot installed = inGameLayout(mod).snapshot();
    const QSet<QString> outdated = keysOf(plan.oldFiles + plan.newFiles);
    for (const auto &[kindFolder, delivery] : plan.deliveries.asKeyValueRange()) {
        QList<Receipt> receipts = readReceipts(delivery.folder);
        const QString prefix = kindFolder + '/';
        bool differ = receipts.removeIf([&](const Receipt &receipt) {
            return outdated.contains(pathKey(prefix + receipt.file));
        }) > 0;
        for (const QString &file : plan.newFiles) {
            if (file.startsWith(prefix)) {
                receipts.append(receiptFor({installed, file}, plan.sources[file].first()));
                receipts.last().edition = mod.snapshot().mount().edition;
                differ = true;
            }
        }
        if (differ)
            writeReceipts(delivery.folder, receipts);
        for (const QString &source : plan.sources.value(prefix + nameOf(mod.file())))
            dropOldReceipt(source, delivery.folder);
    }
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

QStringList charactersNotLoaded(QStringList names)
{
    names.sort(Qt::CaseInsensitive);
    return names.mid(mostCharacters);
}

qsizetype Installation::fileCount() const
{
    qsizetype count = 0;
    for (const Delivery &delivery : deliveries)
        count += delivery.fileCount;
    return count;
}

QStringList Installation::removals() const
{
    QStringList paths;
    for (const Delivery &delivery : deliveries)
        paths += delivery.removals;
    return paths;
}

QStringList Installation::folders() const
{
    QStringList paths;
    for (const QLatin1String kindFolder : kindFolders) {
        if (const Delivery delivery = deliveries.value(kindFolder);
            delivery.fileCount > 0 || !delivery.removals.isEmpty())
            paths.append(delivery.folder);
    }
    return paths;
}

QString Installation::folderList() const
{
    return QDir::toNativeSeparators(folders().join(", "));
}

Result<Installation> planInstall(const Item &mod, const GameFolders &gameFolders, const Progress &progress,
                                 const QString &savedFile)
{
    const Result<QList<GameFile>> files = shippedFiles(mod);
    const Result<GameContents> game = files ? contentsFor(mod, gameFolders, progress, savedFile) : files.error();
    if (!game)
        return game.error();

    InstallPlanner planner(mod, *game);
    Installation &plan = planner.plan;
    for (const GameFile &file : *files)
        planner.keep(file.path);
    plan.inPlace = true;
    for (const QString &kindFolder : kindFoldersOf(mod)) {
        const QList<File> own = filesFor(kindFolder, *files);
        plan.deliveries[kindFolder].fileCount = own.size();
        if (game->homes.contains(kindFolder))
            continue;
        const Result<Delivery> delivery = planDelivery(mod, own, game->folders[kindFolder], progress);
        if (!delivery)
            return delivery.error();
        plan.inPlace = false;
        plan.deliveries[kindFolder] = *delivery;
        for (const QString &path : delivery->replaced) {
            if (const Status allowed = planner.planReplacing(kindFolder + '/' + path); !allowed)
                return allowed.error();
        }
    }

    const auto isAtHome = [&game](const QString &path) { return game->homes.contains(kindFolderIn(path)); };
    for (const InstalledCopy &copy : game->copies) {
        if (isAtHome(copy.item.file()))
            continue;
        plan.isUpdate = true;
        if (!copy.isVersion) {
            plan.namesakes.append(itemTitle(copy.item));
            plan.namesakeFiles.append(nameOf(copy.item.file()));
        }
        const File *own = game->mod.snapshot().file(copy.item.file());
        if (!copy.isVersion
            || (!copy.receipt && own && !own->hasSameBytes(*copy.item.snapshot().file(copy.item.file()))))
            plan.displaced.append(copy.item);
        planner.planRemovals(copy);
    }
    plan.newFiles = plan.sources.keys();
    plan.newFiles.removeIf(isAtHome);
    if (const auto own = std::ranges::count(itemsOf(game->mod.snapshot()), Kind::Mystery, &Item::kind))
        plan.mysteries = game->otherMysteries + int(own);
    if (plan.deliveries.contains(characterFolder))
        plan.notLoaded = charactersPushedOut(plan.deliveries[characterFolder]);
    return plan;
}

Result<Installation> planUninstall(const Item &mod, const GameFolders &gameFolders, const Progress &progress,
                                   const QString &savedFile)
{
    const Result<GameContents> game = contentsFor(mod, gameFolders, progress, savedFile);
    if (!game)
        return game.error();
    if (!game->homes.isEmpty())
        return Error{Tr::tr("“%1” is kept in the game's folder itself, so uninstalling would delete what may be the "
                            "only copy. Save it in another folder first, then uninstall from that copy.")
                         .arg(itemTitle(mod))};

    InstallPlanner planner(mod, *game);
    for (const InstalledCopy &copy : game->copies) {
        if (!copy.isVersion || !copy.otherSource.isEmpty())
            continue;
        planner.planRemovals(copy);
        if (const Item former = displacedMod(copy.item.file(), game->folders[kindFolderIn(copy.item.file())]);
            !former.isNull())
            planner.plan.formerMods.append(former);
        // One item of a pack that somebody else leads to is no reason to keep the others.
        if (!mod.isPack()
            && !planner.plan.deliveries[kindFolderIn(copy.item.file())].removals.contains(
                belowKindFolder(copy.item.file())))
            return Error{Tr::tr("%1 cannot be removed: it is a link, or another installed mod uses it.")
                             .arg(QDir::toNativeSeparators(game->diskPath(copy.item.file())))};
    }
    if (planner.plan.oldFiles.isEmpty())
        return notInstalled(mod, *game);
    return planner.plan;
}

Result<Installation> planUninstallIn(const QString &language, const Item &mod, const GameFolders &gameFolders,
                                     const Progress &progress, const QString &savedFile)
{
    if (!language.isEmpty()) {
        if (Result<Installation> beside = planUninstall(besideOriginal(mod, language), gameFolders, progress))
            return beside;
    }
    return planUninstall(mod, gameFolders, progress, savedFile);
}

Error translationInPlaceError()
{
    return {Tr::tr("You edit it in the game's own folder, so the translation would take the place of your text. "
                   "Use Save As to keep the mod somewhere else.")};
}

Status carryOut(const Item &mod, const Installation &plan, const Progress &progress)
{
    if (plan.inPlace)
        return ok();
    for (const Item &installed : plan.displaced) {
        if (Status kept = keepDisplacedMod(installed, plan.deliveries[kindFolderIn(installed.file())].folder); !kept)
            return kept;
    }
    QList<Delivery> deliveries;
    QStringList missing;
    // Personal events come before their character.
    for (const QLatin1String kindFolder : kindFolders) {
        if (!plan.deliveries.contains(kindFolder))
            continue;
        deliveries.append(plan.deliveries[kindFolder]);
        if (!deliveries.last().writes.isEmpty() && !QFileInfo::exists(deliveries.last().folder))
            missing.append(deliveries.last().folder);
    }
    if (Status delivered = deliverTogether(deliveries, progress); !delivered)
        return delivered;

    std::ranges::for_each(missing, noteMadeFolder);
    for (const QString &ownFolder : plan.oldFolders)
        removeEmptyFolders(plan.deliveries[kindFolderIn(ownFolder)].folder, belowKindFolder(ownFolder));
    renewReceipts(mod, plan);
    dropIfDisplaced(mod);
    for (const Delivery &delivery : std::as_const(deliveries))
        removeIfMadeAndEmpty(delivery.folder);
    return ok();
}

QString tooManyMysteriesWarning(const Installation &plan)
{
    constexpr int loaded = 8;
    if (plan.mysteries <= loaded)
        return {};
    return Tr::tr("The game has %1 custom mysteries, and picks only %2 of them for a playthrough, so yours may not "
                  "appear. Take some out while you test.")
        .arg(plan.mysteries)
        .arg(loaded);
}

QString notLoadedWarning(const Installation &plan)
{
    return Tr::tr("The game loads only the first %1 characters by file name, so it leaves out: %2")
        .arg(mostCharacters)
        .arg(plan.notLoaded.join(", "));
}

} // namespace itomaki
