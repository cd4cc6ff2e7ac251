#include "core/checks/findmods.h"

#include "core/disk/loading.h"
#include "core/mod/diskpaths.h"

#include <QDirIterator>

#include <algorithm>

namespace itomaki {
namespace {

struct ModCandidate
{
    QString path;
    bool named = false;
};

QString identityOf(const QString &path)
{
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

/// Shallow ones first, since a mystery lies above its events. Links are not followed.
QList<ModCandidate> candidatesIn(const QString &folder)
{
    QList<ModCandidate> found;
    for (QDirIterator entries(folder, {"*.ito"}, QDir::Files | QDir::NoSymLinks, QDirIterator::Subdirectories);
         entries.hasNext();) {
        const QString path = entries.next();
        // The game's saved progress shares the ending.
        if (pathKey(nameOf(path)) != "save.ito" || (loadDocument(path) && loadDocument(path)->kind() != Kind::Unknown))
            found.append({path});
    }
    std::ranges::sort(found, {}, [](const ModCandidate &file) { return std::pair(file.path.count('/'), file.path); });
    return found;
}

/// One with nothing but `mystery` may be the game's own, whose mysteries are strangers to each other.
bool opensAsPack(const QString &folder)
{
    const bool hasMore = !findOnDisk(folder, customFolder).isEmpty() || !findOnDisk(folder, characterFolder).isEmpty();
    return hasMore && loadItem(folder);
}

/// A mystery or a pack.
bool mayCoverOthers(const QString &path)
{
    const Result<Document> document = loadDocument(path);
    return document ? document->kind() == Kind::Mystery : QFileInfo(path).isDir();
}

} // namespace

QString FoundMod::pathOf(const QString &file) const
{
    if (!item || file == item->file())
        return path;
    if (item->isPack())
        return QDir(path).filePath(file);
    const QString folder = path.chopped(nameOf(item->file()).size());
    return folder + spellPath(item->snapshot(), PathBase::OwnFolder, item->file(), file).replace('\\', '/');
}

void forEachMod(const QStringList &paths, const std::function<void(const FoundMod &)> &visit)
{
    QList<ModCandidate> candidates;
    for (const QString &path : paths) {
        if (!QFileInfo(path).isDir() || opensAsPack(path))
            candidates.append({path, true});
        if (QFileInfo(path).isDir())
            candidates += candidatesIn(path);
    }

    // A draft in a mystery's folder is only noted as unused there, so it is judged by itself when asked for.
    QSet<QString> judged;
    QSet<QString> owned;
    const auto isCovered = [&](const ModCandidate &file) {
        return (file.named ? judged : owned).contains(identityOf(file.path));
    };
    const auto open = [&](const ModCandidate &file) {
        const FoundMod mod{file.path, file.named, loadItem(file.path)};
        visit(mod);
        if (!mod.item || candidates.size() == 1)
            return;
        const auto cover = [&mod](QSet<QString> &covered, const QStringList &documents) {
            for (const QString &document : documents) {
                if (mod.item->isPack() || document == mod.item->file()
                    || mod.item->snapshot().document(document).kind() != Kind::Mystery)
                    covered.insert(identityOf(mod.item->snapshot().diskPath(document)));
            }
        };
        cover(judged, mod.item->usedDocuments());
        cover(owned, mod.item->ownedDocuments());
    };

    QList<ModCandidate> others;
    for (const ModCandidate &file : std::as_const(candidates)) {
        if (isCovered(file))
            continue;
        if (candidates.size() == 1 || mayCoverOthers(file.path))
            open(file);
        else
            others.append(file);
    }
    for (const ModCandidate &file : std::as_const(others)) {
        if (!isCovered(file))
            open(file);
    }
}

} // namespace itomaki
