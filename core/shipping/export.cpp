#include "core/shipping/export.h"

#include "core/base/limits.h"
#include "core/checks/check.h"
#include "core/disk/loading.h"
#include "core/shipping/steam.h"
#include "core/shipping/zipwriter.h"

#include <QDir>

namespace itomaki {
namespace {

QList<File> atGamePaths(const QList<GameFile> &files)
{
    QList<File> moved;
    for (const GameFile &gameFile : files)
        moved.append(gameFile.file.movedTo(gameFile.path));
    return moved;
}

} // namespace

Result<QList<GameFile>> shippedFiles(const Item &mod)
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
    return gameFilesOf(mod, paths);
}

QStringList kindFoldersOf(const Item &mod)
{
    const QList<GameFile> files = gameFilesOf(mod, mod.usedFiles());
    QStringList inUse(kindFolders.begin(), kindFolders.end());
    inUse.removeIf([&files](const QString &kindFolder) {
        return std::ranges::count(files, kindFolder, &GameFile::kindFolder) == 0;
    });
    return inUse;
}

bool goesIntoGameFolder(const Item &mod, const QString &kindFolder)
{
    return kindFolder == mysteryFolder || mod.kind() == Kind::Mystery;
}

QList<File> filesFor(const QString &kindFolder, const QList<GameFile> &files)
{
    QList<File> found;
    for (const GameFile &gameFile : files) {
        if (gameFile.kindFolder() == kindFolder)
            found.append(gameFile.file.movedTo(gameFile.pathInKindFolder()));
    }
    return found;
}

Problems blockingProblems(const Item &mod, const GameText &game)
{
    Problems problems = shippedProblems(mod, game);
    problems.removeIf([](const Problem &problem) { return problem.severity != Severity::Error; });
    return problems;
}

Problems shippedProblems(const Item &mod, const GameText &game)
{
    Problems problems = checkItem(mod, {}, game);
    const QStringList reachable = mod.usedFiles();
    const QSet<QString> shipped(reachable.begin(), reachable.end());
    // A draft that nothing links to stays behind, and its mistakes with it.
    problems.removeIf([&](const Problem &problem) {
        const File *file = mod.snapshot().file(problem.address.file);
        return problem.severity == Severity::Note || (file && !shipped.contains(file->path()));
    });
    return problems;
}

Result<Delivery> planExport(const Item &mod, const QString &folder, const Progress &progress)
{
    const Result<QList<GameFile>> files = shippedFiles(mod);
    if (!files)
        return files.error();
    if (const QFileInfo info(folder); info.exists() && !info.isDir())
        return Error{Tr::tr("%1 is a file, not a folder.").arg(QDir::toNativeSeparators(folder))};
    const QStringList inUse = kindFoldersOf(mod);
    if (inUse.size() > 1)
        return planDelivery(mod, atGamePaths(*files), folder, progress);
    const QString target = GameFolders{.game = folder, .data = folder}.folderFor(inUse.first());
    if (const Status allowed = SourceGuard(mod).mayWrite(target); !allowed)
        return allowed.error();
    return planDelivery(mod, filesFor(inUse.first(), *files), target, progress);
}

Result<qsizetype> exportZip(const Item &mod, const QString &zipPath, const Progress &progress,
                            const WithoutVersion &mayGoOn)
{
    const Result<QList<GameFile>> files = shippedFiles(mod);
    if (!files)
        return files.error();
    if (const Status allowed = SourceGuard(mod).mayWrite(zipPath); !allowed)
        return allowed.error();
    if (const Status kept = keepVersionAt(zipPath, mayGoOn); !kept)
        return kept.error();

    if (const Status written = writeZip(zipPath, atGamePaths(*files), progress); !written)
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
