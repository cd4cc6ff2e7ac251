#include "core/mod/gamelayout.h"

#include "core/mod/paths.h"

#include <QFileInfo>

namespace itomaki {
namespace {

/// For a character whose one folder stands for both of the game's.
QList<GameFile> gameFilesOfLoneCharacter(const Item &character, const QStringList &paths)
{
    const ReferenceIndex &references = referencesOf(character.snapshot());
    QList<GameFile> gameFile;
    for (const QString &path : paths) {
        const File &file = *character.snapshot().file(path);
        const QList<Reference> uses = references.to(path);
        const auto own = std::ranges::count_if(uses, [&](const Reference &use) {
            return kindFolderSearchedBy(character.snapshot(), use.address) == characterFolder
                && use.address.file == character.file();
        });
        const bool isEvent = file.isIto() && path != character.file();
        if (isEvent || (!file.isIto() && own < uses.size()))
            gameFile.append({customFolder + '/' + path, file});
        if (!isEvent && (file.isIto() || own > 0 || uses.isEmpty()))
            gameFile.append({characterFolder + '/' + path, file});
    }
    return gameFile;
}

} // namespace

QList<GameFile> gameFilesOf(const Item &item, const QStringList &paths)
{
    const Snapshot &snapshot = item.snapshot();
    if (snapshot.mount().kindFolder == characterFolder)
        return gameFilesOfLoneCharacter(item, paths);
    QList<GameFile> gameFile;
    for (const QString &path : paths) {
        const QString kindFolder = snapshot.kindFolderOf(path);
        gameFile.append({kindFolder + '/' + path.sliced(snapshot.prefixOf(kindFolder).size()), *snapshot.file(path)});
    }
    return gameFile;
}

Item inGameLayout(const Item &item)
{
    Snapshot laidOut({.isPack = item.isPack()});
    for (const GameFile &gameFile : gameFilesOf(item, item.ownedFiles()))
        laidOut.put(gameFile.file.movedTo(gameFile.path));
    return {laidOut, item.isPack() ? item.file() : gameFilesOf(item, {item.file()}).constFirst().path};
}

bool standsAlone(const Item &item)
{
    const Snapshot &snapshot = item.snapshot();
    if (item.kind() == Kind::Unknown || !snapshot.isAtTop(item.file())
        || snapshot.kindFolderOf(item.file()) != kindSpec(item.kind()).folder)
        return item.isPack();
    // A part that is opened by itself may show that only by the folder that it lies in.
    return snapshot.mount().kindFolder != customFolder || snapshot.root().isEmpty()
        || !QFileInfo::exists(snapshot.root() + ".ito");
}

bool isInPool(const Snapshot &snapshot, const QString &file)
{
    return snapshot.isAtTop(file) && snapshot.kindFolderOf(file) == customFolder;
}

} // namespace itomaki
