#include "core/project/item.h"

#include "core/project/naming.h"
#include "core/project/sidecar.h"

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
        if (snapshot.placeOf(file.path()) == kind.folder && file.document().kind() == kind.kind)
            items.emplaceBack(snapshot, file.path());
    }
    return items;
}

} // namespace

Item::Item(Snapshot snapshot, const QString &file) : m_snapshot(std::move(snapshot))
{
    const File *found = m_snapshot.file(file);
    m_file = found ? found->path() : file;
}

QString Item::folder() const
{
    if (kind() != Kind::Mystery)
        return {};
    // A folder of the very name is the mystery's own even where we would not have made it.
    const QString namesake = withoutSuffix(m_file);
    const QString safe = safeFolderFor(m_file);
    return safe == namesake || m_snapshot.filesBelow(namesake).isEmpty() ? safe : namesake;
}

QString Item::sidecar() const
{
    return (kind() == Kind::Mystery ? folder() : safeFolderFor(m_file)) + '/' + sidecarName;
}

QStringList Item::ownedFiles() const
{
    QStringList files = usedFiles();
    for (const File &file : m_snapshot.filesBelow(kind() == Kind::Mystery ? folder() : sidecar()))
        files.append(file.path());
    files.removeDuplicates();
    return files;
}

QStringList Item::ownedDocuments() const
{
    QStringList documents = usedDocuments();
    for (const File &file : m_snapshot.filesBelow(folder())) {
        if (file.isIto())
            documents.append(file.path());
    }
    documents.removeDuplicates();
    return documents;
}

QList<Item> itemsOf(const Snapshot &snapshot)
{
    QList<Item> items;
    for (const KindSpec &kind : kindSpecs())
        items += itemsOfKind(snapshot, kind);
    if (!items.isEmpty())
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
    const KindSpec &mystery = kindSpec(Kind::Mystery);
    const QList<Item> mysteries = itemsOfKind(snapshot, mystery);
    if (mysteries.isEmpty() || snapshot.placeOf(file) != mystery.folder)
        return {snapshot, file};
    if (mysteries.size() == 1)
        return mysteries.first();

    auto owner = std::ranges::find_if(mysteries, [key = pathKey(file)](const Item &item) {
        return key == pathKey(item.file()) || key.startsWith(pathKey(item.folder()) + '/');
    });
    if (owner == mysteries.end())
        owner = std::ranges::find_if(mysteries, [&file](const Item &item) { return item.usedFiles().contains(file); });
    return owner == mysteries.end() ? Item(snapshot, file) : *owner;
}

} // namespace itomaki
