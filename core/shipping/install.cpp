#include "core/shipping/install.h"

#include "core/project/labels.h"
#include "core/project/loading.h"
#include "core/shipping/export.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QSettings>

namespace itomaki {
namespace {

/// The game's `mystery` folder, as it bears on one mod.
struct Shelf
{
    QString folder;
    bool holdsSource = false;
    Item installed;                ///< What is there under the mod's file name; may be null.
    QHash<QString, QString> users; ///< Real place of a file to the title of another mystery that uses it.

    QString diskPath(const QString &path) const { return folder + '/' + path; }
    QString realPlace(const QString &path) const { return pathKey(QFileInfo(diskPath(path)).canonicalFilePath()); }
    QString userOf(const QString &path) const { return users.value(realPlace(path)); }
};

QString titleOfMod(const Item &mod)
{
    return itemTitle(mod);
}

Result<Shelf> readShelf(const Item &mod, const QString &gameFolder, const Progress &progress)
{
    Shelf shelf{mysteryFolderIn(gameFolder)};
    const QStringList names = QDir(shelf.folder).entryList({"*.ito"}, QDir::Files);
    qint64 done = 0;
    for (const QString &name : names) {
        if (const Status going = reportProgress(progress, done++, names.size()); !going)
            return going.error();
        const Result<Item> loaded = loadItem(shelf.diskPath(name));
        if (!loaded || loaded->kind() != Kind::Mystery)
            continue;
        if (pathKey(name) == pathKey(mod.file())) {
            shelf.installed = *loaded;
            continue;
        }
        for (const QString &path : loaded->usedFiles())
            shelf.users.insert(shelf.realPlace(path), titleOfMod(*loaded));
    }
    const QString home =
        mod.snapshot().root().isEmpty() ? QString() : QFileInfo(mod.snapshot().root()).canonicalFilePath();
    shelf.holdsSource = (!home.isEmpty() && pathKey(home) == shelf.realPlace({}))
        || (!shelf.installed.isNull() && SourceGuard(mod).isSource(shelf.diskPath(shelf.installed.file())));
    return shelf;
}

/// Where the settings keep the title under which this very mod was last put into that folder.
QString receiptKey(const Item &mod, const QString &folder)
{
    const QString route = mod.diskPath() + '\n' + folder;
    return "installed/"
        + QString::fromLatin1(QCryptographicHash::hash(route.toUtf8(), QCryptographicHash::Sha1).toHex());
}

/// Nothing of ours marks an installed mystery, so it is known by its title and author, or by the receipt.
bool isVersionOf(const Item &mod, const Shelf &shelf)
{
    const auto authorOf = [](const Item &of) {
        return of.snapshot().value({of.file(), "mystery", "author"}).trimmed();
    };
    const QString title = titleOfMod(shelf.installed);
    const QString author = authorOf(shelf.installed);
    return QSettings().value(receiptKey(mod, shelf.folder)).toString() == title
        || (title.compare(titleOfMod(mod), Qt::CaseInsensitive) == 0
            && (author.isEmpty() || author.compare(authorOf(mod), Qt::CaseInsensitive) == 0));
}

QSet<QString> keysOf(const QStringList &paths)
{
    QSet<QString> keys;
    for (const QString &path : paths)
        keys.insert(pathKey(path));
    return keys;
}

/// Sorts the installed version's files, other than those still `wanted`, into what goes and what stays.
void planRemovals(const Item &mod, const Shelf &shelf, const QSet<QString> &wanted, Installation &plan)
{
    const Item &old = shelf.installed;
    const QSet<QString> used = keysOf(old.usedFiles());
    const SourceGuard guard(mod);
    for (const QString &path : old.ownedFiles()) {
        if (wanted.contains(pathKey(path)))
            continue;
        const File *original = mod.snapshot().file(path);
        const bool replaceable =
            used.contains(pathKey(path)) || (original && original->hasSameBytes(*old.snapshot().file(path)));
        if (!shelf.userOf(path).isEmpty())
            plan.shared.append(path);
        else if (!replaceable || crossesLink(shelf.folder, path) || guard.isSource(shelf.diskPath(path)))
            plan.leftAlone.append(path);
        else
            plan.delivery.removals.append(path);
    }
}

void removeEmptyFolders(const QString &folder, const QString &slug)
{
    const QString own = findOnDisk(folder, slug);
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

Result<Installation> planInstall(const Item &mod, const QString &gameFolder, const Progress &progress)
{
    const Result<QStringList> paths = shippedFiles(mod);
    const Result<Shelf> shelf = paths ? readShelf(mod, gameFolder, progress) : paths.error();
    if (!shelf)
        return shelf.error();
    if (shelf->holdsSource)
        return Installation{.delivery = {.folder = shelf->folder}, .inPlace = true};
    const Result<Delivery> delivery = planDelivery(mod, *paths, shelf->folder, progress);
    if (!delivery)
        return delivery.error();

    Installation plan{.delivery = *delivery, .isUpdate = !shelf->installed.isNull()};
    if (plan.isUpdate && !isVersionOf(mod, *shelf))
        plan.namesake = titleOfMod(shelf->installed);
    const QString ownFolder = pathKey(mod.folder()) + '/';
    for (const QString &path : delivery->replaced) {
        if (const QString user = shelf->userOf(path); !user.isEmpty())
            return Error{Tr::tr("The installed mystery “%1” uses a different file called %2. "
                                "Rename yours, or uninstall that mystery first.")
                             .arg(user, QDir::toNativeSeparators(path))};
        if (!shelf->installed.snapshot().file(path) && !pathKey(path).startsWith(ownFolder))
            plan.strangers.append(path);
    }
    if (plan.isUpdate)
        planRemovals(mod, *shelf, keysOf(*paths), plan);
    return plan;
}

Result<Installation> planUninstall(const Item &mod, const QString &gameFolder, const Progress &progress)
{
    const Result<Shelf> shelf = readShelf(mod, gameFolder, progress);
    if (!shelf)
        return shelf.error();
    const QString title = titleOfMod(mod);
    const QString folder = QDir::toNativeSeparators(shelf->folder);
    if (shelf->holdsSource)
        return Error{Tr::tr("“%1” is kept in the game's folder itself, so uninstalling would delete what may be the "
                            "only copy. Save it in another folder first, then uninstall from that copy.")
                         .arg(title)};
    if (shelf->installed.isNull())
        return Error{Tr::tr("“%1” is not installed in %2.").arg(title, folder)};
    if (!isVersionOf(mod, *shelf))
        return Error{Tr::tr("“%1” is not installed in %2. The file of that name there is another mystery, “%3”.")
                         .arg(title, folder, titleOfMod(shelf->installed))};

    Installation plan{.delivery = {.folder = shelf->folder}};
    planRemovals(mod, *shelf, {}, plan);
    if (!plan.delivery.removals.contains(shelf->installed.file()))
        return Error{Tr::tr("%1 cannot be removed: it is a link, or another installed mystery uses it.")
                         .arg(QDir::toNativeSeparators(shelf->diskPath(shelf->installed.file())))};
    return plan;
}

Status carryOut(const Item &mod, const Installation &plan, const Progress &progress)
{
    if (plan.inPlace)
        return {};
    if (Status delivered = deliver(plan.delivery, progress); !delivered)
        return delivered;
    removeEmptyFolders(plan.delivery.folder, mod.folder());
    const QString key = receiptKey(mod, plan.delivery.folder);
    if (plan.delivery.fileCount > 0)
        QSettings().setValue(key, titleOfMod(mod));
    else
        QSettings().remove(key);
    return {};
}

} // namespace itomaki
