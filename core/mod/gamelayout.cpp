#include "core/mod/gamelayout.h"

#include "core/mod/paths.h"

#include <QFileInfo>

namespace itomaki {
namespace {

/// For a character whose one folder stands for both of the game's.
QList<Placed> placeLoneCharacter(const Item &character, const QStringList &paths)
{
    const ReferenceIndex &references = referencesOf(character.snapshot());
    QList<Placed> placed;
    for (const QString &path : paths) {
        const File &file = *character.snapshot().file(path);
        const QList<Reference> uses = references.to(path);
        const auto own = std::ranges::count_if(uses, [&](const Reference &use) {
            return placeSearchedBy(character.snapshot(), use.address) == characterPlace
                && use.address.file == character.file();
        });
        const bool isEvent = file.isIto() && path != character.file();
        if (isEvent || (!file.isIto() && own < uses.size()))
            placed.append({customPlace + '/' + path, file});
        if (!isEvent && (file.isIto() || own > 0 || uses.isEmpty()))
            placed.append({characterPlace + '/' + path, file});
    }
    return placed;
}

} // namespace

QList<Placed> placeFiles(const Item &item, const QStringList &paths)
{
    const Snapshot &snapshot = item.snapshot();
    if (snapshot.mount().place == characterPlace)
        return placeLoneCharacter(item, paths);
    QList<Placed> placed;
    for (const QString &path : paths) {
        const QString place = snapshot.placeOf(path);
        placed.append({place + '/' + path.sliced(snapshot.prefixOf(place).size()), *snapshot.file(path)});
    }
    return placed;
}

Item inGameLayout(const Item &item)
{
    Snapshot laidOut({.isPack = item.isPack()});
    for (const Placed &placed : placeFiles(item, item.ownedFiles()))
        laidOut.put(placed.file.movedTo(placed.path));
    return {laidOut, item.isPack() ? item.file() : placeFiles(item, {item.file()}).constFirst().path};
}

bool standsAlone(const Item &item)
{
    const Snapshot &snapshot = item.snapshot();
    if (item.kind() == Kind::Unknown || !snapshot.isAtTop(item.file())
        || snapshot.placeOf(item.file()) != kindSpec(item.kind()).folder)
        return item.isPack();
    // A part that is opened by itself may show that only by the folder that it lies in.
    return snapshot.mount().place != customPlace || snapshot.root().isEmpty()
        || !QFileInfo::exists(snapshot.root() + ".ito");
}

bool isInPool(const Snapshot &snapshot, const QString &file)
{
    return snapshot.isAtTop(file) && snapshot.placeOf(file) == customPlace;
}

} // namespace itomaki
