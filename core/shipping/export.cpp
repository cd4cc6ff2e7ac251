#include "core/shipping/export.h"

#include "core/base/limits.h"
#include "core/checks/check.h"
#include "core/disk/loading.h"
#include "core/shipping/steam.h"
#include "core/shipping/zipwriter.h"

#include <QDir>

namespace itomaki {
namespace {

QList<File> atTheirPlaces(const QList<Placed> &files)
{
    QList<File> moved;
    for (const Placed &placed : files)
        moved.append(placed.file.movedTo(placed.path));
    return moved;
}

} // namespace

Result<QList<Placed>> shippedFiles(const Item &mod)
{
    if (!standsAlone(mod))
        return Error{
            (mod.kind() == Kind::Unknown
                 ? Tr::tr("%1 is not a mystery, an event, an enemy or a character.")
                 : Tr::tr("%1 is a part of another mod. Open the one that uses it, and it will go along with that."))
                .arg(nameOf(mod.file()))};
    const QStringList paths = mod.usedFiles();
    if (paths.isEmpty())
        return Error{Tr::tr("There is nothing in %1.").arg(QDir::toNativeSeparators(mod.diskPath()))};
    if (paths.size() > limits::filesInMod)
        return Error{Tr::tr("The mod uses more than the limit of %1 files.").arg(limits::filesInMod)};
    // What an unreadable event refers to is unknown, and would be left out in silence.
    for (const QString &path : mod.usedDocuments()) {
        if (const QString cause = mod.snapshot().file(path)->documentError(); !cause.isEmpty())
            return Error{cause};
    }
    return placeFiles(mod, paths);
}

QStringList placesOf(const Item &mod)
{
    const QList<Placed> files = placeFiles(mod, mod.usedFiles());
    QStringList places(allPlaces.begin(), allPlaces.end());
    places.removeIf([&files](const QString &place) { return std::ranges::count(files, place, &Placed::place) == 0; });
    return places;
}

QList<File> filesFor(const QString &place, const QList<Placed> &files)
{
    QList<File> found;
    for (const Placed &placed : files) {
        if (placed.place() == place)
            found.append(placed.file.movedTo(placed.pathInPlace()));
    }
    return found;
}

Problems blockingProblems(const Item &mod, const GameText &game)
{
    Problems problems = checkItem(mod, {}, game);
    const QStringList reachable = mod.usedFiles();
    const QSet<QString> shipped(reachable.begin(), reachable.end());
    // A draft that nothing links to stays behind, and its mistakes with it.
    problems.removeIf([&](const Problem &problem) {
        const File *file = mod.snapshot().file(problem.address.file);
        return problem.severity != Severity::Error || (file && !shipped.contains(file->path()));
    });
    return problems;
}

Result<Delivery> planExport(const Item &mod, const QString &folder, const Progress &progress)
{
    const Result<QList<Placed>> files = shippedFiles(mod);
    if (!files)
        return files.error();
    if (const QFileInfo info(folder); info.exists() && !info.isDir())
        return Error{Tr::tr("%1 is a file, not a folder.").arg(QDir::toNativeSeparators(folder))};
    const QStringList places = placesOf(mod);
    if (places.size() > 1)
        return planDelivery(mod, atTheirPlaces(*files), folder, progress);
    const QString target = GamePlaces{.game = folder, .data = folder}.folderFor(places.first());
    if (const Status allowed = SourceGuard(mod).mayWrite(target); !allowed)
        return allowed.error();
    return planDelivery(mod, filesFor(places.first(), *files), target, progress);
}

Result<qsizetype> exportZip(const Item &mod, const QString &zipPath, const Progress &progress,
                            const WithoutVersion &mayGoOn)
{
    const Result<QList<Placed>> files = shippedFiles(mod);
    if (!files)
        return files.error();
    if (const Status allowed = SourceGuard(mod).mayWrite(zipPath); !allowed)
        return allowed.error();
    if (const Status kept = keepVersionAt(zipPath, mayGoOn); !kept)
        return kept.error();

    if (const Status written = writeZip(zipPath, atTheirPlaces(*files), progress); !written)
        return written.error();
    return files->size();
}

Result<QString> copyToNewFolder(const Item &mod, const QString &parent, const Progress &progress)
{
    const QString folder = unusedFolder(parent, mod.stem());
    const Result<Delivery> plan = planDelivery(mod, mod.ownedFiles(), folder, progress);
    if (const Status copied = plan ? deliver(*plan, progress) : plan.error(); !copied)
        return copied.error();
    return QDir(folder).filePath(mod.file());
}

} // namespace itomaki
