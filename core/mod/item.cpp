#include "core/mod/item.h"

#include "core/mod/safenames.h"
#include "core/mod/sidecarname.h"

namespace itomaki {
namespace {

/// The `.ito` files whose path is `prefix` and a name. Leaps over folders, so that typing can afford it.
QList<File> documentsDirectlyIn(const Snapshot &snapshot, const QString &prefix)
{
    QList<File> found;
    const QMap<QString, File> &files = snapshot.files();
    for (auto file = files.lowerBound(prefix); file != files.end() && file.key().startsWith(prefix);) {
        if (const qsizetype slash = file.key().indexOf('/', prefix.size()); slash >= 0) {
            file = files.lowerBound(file.key().first(slash) + QChar('/' + 1));
            continue;
        }
        if (file->isIto())
            found.append(*file);
        ++file;
    }
    return found;
}

QList<Item> itemsOfKind(const Snapshot &snapshot, const KindSpec &kind)
{
    QList<Item> items;
    for (const File &file : documentsDirectlyIn(snapshot, snapshot.prefixOf(kind.folder))) {
        if (snapshot.kindFolderOf(file.path()) == kind.folder && file.document().kind() == kind.kind)
            items.emplaceBack(snapshot, file.path());
    }
    return items;
}

Item ownerByFolder(const Snapshot &snapshot, const QString &file)
{
    const QString own = snapshot.prefixOf(snapshot.kindFolderOf(file));
    const QString below = file.mid(own.size());
    if (!below.contains('/'))
        return {snapshot, file};
    for (const QString &prefix : {own, snapshot.prefixOf(characterFolder)}) {
        if (const File *namesake = snapshot.file(prefix + below.section('/', 0, 0) + ".ito"))
            return {snapshot, namesake->path()};
    }
    return {snapshot, file};
}

} // namespace

Item::Item(Snapshot snapshot, const QString &file) : m_snapshot(std::move(snapshot))
{
    const File *found = m_snapshot.file(file);
    m_file = found ? found->path() : file;
}

QString Item::stem() const
{
    if (!isPack())
        return stemOf(m_file);
    return m_snapshot.root().isEmpty() ? QString("pack") : nameOf(m_snapshot.root());
}

QString Item::folder() const
{
    if (kind() == Kind::Unknown)
        return {};
    // A folder of the very name is the item's own even where we would not have made it.
    const QString namesake = withoutSuffix(m_file);
    const QString safe = safeFolderFor(m_file);
    return safe == namesake || m_snapshot.filesBelow(namesake).isEmpty() ? safe : namesake;
}

QStringList Item::folders() const
{
    const QString own = folder();
    if (own.isEmpty())
        return {};
    QStringList all{own};
    if (const QString custom = m_snapshot.prefixOf(customFolder); kind() == Kind::Character && !custom.isEmpty())
        all.append(custom + nameOf(own));
    return all;
}

QString Item::sidecar() const
{
    if (m_snapshot.isPack())
        return sidecarName;
    return (kind() == Kind::Unknown ? safeFolderFor(m_file) : folder()) + '/' + sidecarName;
}

QStringList Item::topFiles() const
{
    if (!isPack())
        return {m_file};
    QStringList files;
    for (const Item &item : itemsOf(m_snapshot))
        files.append(item.file());
    return files;
}

QStringList Item::ownedFiles() const
{
    QStringList files = usedFiles();
    for (const File &file : filesInFoldersOf(*this))
        files.append(file.path());
    for (const File &file : m_snapshot.isPack() ? QList<File>() : m_snapshot.filesBelow(sidecar()))
        files.append(file.path());
    files.removeDuplicates();
    return files;
}

QStringList Item::ownedDocuments() const
{
    QStringList documents = usedDocuments();
    for (const File &file : filesInFoldersOf(*this)) {
        if (file.isIto())
            documents.append(file.path());
    }
    documents.removeDuplicates();
    return documents;
}

QList<File> filesInFoldersOf(const Item &item)
{
    if (item.isPack())
        return item.snapshot().files().values();
    QList<File> files;
    for (const QString &folder : item.folders())
        files += item.snapshot().filesBelow(folder);
    return files;
}

QList<Item> itemsOf(const Snapshot &snapshot)
{
    QList<Item> items;
    // Events come last, since there may be hundreds.
    for (const Kind kind : {Kind::Mystery, Kind::Character, Kind::Enemy, Kind::Event}) {
        items += itemsOfKind(snapshot, kindSpec(kind));
        // What a mystery takes from the game's other folders is a part of it.
        if (kind == Kind::Mystery && !items.isEmpty() && !snapshot.isPack())
            return items;
    }
    if (snapshot.isPack()) {
        // Those of no kind.
        for (const QLatin1String kindFolder : kindFolders)
            items += itemsOfKind(snapshot, {.folder = kindFolder});
    }
    if (!items.isEmpty() || snapshot.isPack())
        return items;

    const QList<File> topmost = documentsDirectlyIn(snapshot, {});
    for (const File &file : topmost.isEmpty() ? snapshot.files().values() : topmost) {
        if (file.isIto())
            items.emplaceBack(snapshot, file.path());
    }
    return items;
}

Item ownerOf(const Snapshot &snapshot, const QString &file)
{
    const bool inMystery = snapshot.kindFolderOf(file) == mysteryFolder;
    const QList<Item> mysteries =
        inMystery || !snapshot.isPack() ? itemsOfKind(snapshot, kindSpec(Kind::Mystery)) : QList<Item>();
    if (mysteries.isEmpty())
        return inMystery ? Item(snapshot, file) : ownerByFolder(snapshot, file);
    if (mysteries.size() == 1)
        return mysteries.first();

    auto owner = std::ranges::find_if(mysteries, [key = pathKey(file)](const Item &item) {
        return key == pathKey(item.file()) || key.startsWith(pathKey(item.folder()) + '/');
    });
    if (owner == mysteries.end())
        owner = std::ranges::find_if(mysteries, [&file](const Item &item) { return item.usedFiles().contains(file); });
    return owner == mysteries.end() ? Item(snapshot, file) : *owner;
}

Item storyAt(const Item &mod, const QString &file)
{
    if (!mod.isPack() && mod.kind() != Kind::Character)
        return mod;
    const auto isStory = [](const Item &item) {
        const File *found = item.snapshot().file(item.file());
        return found && found->isIto() && item.kind() != Kind::Character && item.kind() != Kind::Unknown;
    };
    const Snapshot &snapshot = mod.snapshot();
    const QList<Item> candidates =
        file == packFile ? itemsOf(snapshot) : QList{ownerOf(snapshot, file), Item(snapshot, file)};
    const auto story = std::ranges::find_if(candidates, isStory);
    return story == candidates.end() ? mod : *story;
}

QList<Item> sidecarOwners(const Snapshot &snapshot)
{
    return snapshot.isPack() ? QList{Item(snapshot, packFile)} : itemsOf(snapshot);
}

} // namespace itomaki
