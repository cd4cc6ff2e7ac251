#include "core/shipping/export.h"

#include "core/base/limits.h"
#include "core/checks/check.h"
#include "core/project/loading.h"
#include "core/shipping/zipwriter.h"

#include <QDir>

namespace itomaki {

Result<QStringList> shippedFiles(const Item &mod)
{
    if (mod.kind() != Kind::Mystery)
        return Error{Tr::tr("%1 is not a mystery. Open the mystery that uses it, and it will go along with that.")
                         .arg(nameOf(mod.file()))};
    QStringList paths = mod.usedFiles();
    if (paths.size() > limits::filesInMod)
        return Error{Tr::tr("The mystery uses more than the limit of %1 files.").arg(limits::filesInMod)};
    // What an unreadable event refers to is unknown, and would be left out in silence.
    for (const QString &path : mod.usedDocuments()) {
        if (const QString cause = mod.snapshot().file(path)->documentError(); !cause.isEmpty())
            return Error{cause};
    }
    return paths;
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

QString mysteryFolderIn(const QString &folder)
{
    const QString top = QDir(folder).absolutePath();
    const QString existing = findOnDisk(top, "mystery");
    return QDir(top).filePath(existing.isEmpty() ? "mystery" : existing);
}

Result<Delivery> planExport(const Item &mod, const QString &folder, const Progress &progress)
{
    const Result<QStringList> paths = shippedFiles(mod);
    if (!paths)
        return paths.error();
    if (const QFileInfo info(folder); info.exists() && !info.isDir())
        return Error{Tr::tr("%1 is a file, not a folder.").arg(QDir::toNativeSeparators(folder))};
    const QString target = mysteryFolderIn(folder);
    if (const Status allowed = SourceGuard(mod).mayWrite(target); !allowed)
        return allowed.error();
    return planDelivery(mod, *paths, target, progress);
}

Result<qsizetype> exportZip(const Item &mod, const QString &zipPath, const Progress &progress,
                            const WithoutVersion &mayGoOn)
{
    const Result<QStringList> paths = shippedFiles(mod);
    if (!paths)
        return paths.error();
    if (const Status allowed = SourceGuard(mod).mayWrite(zipPath); !allowed)
        return allowed.error();
    if (const Status kept = keepVersionAt(zipPath, mayGoOn); !kept)
        return kept.error();

    QList<File> files;
    for (const QString &path : *paths)
        files.append(mod.snapshot().file(path)->movedTo("mystery/" + path));
    if (const Status written = writeZip(zipPath, files, progress); !written)
        return written.error();
    return files.size();
}

Result<QString> copyToNewFolder(const Item &mod, const QString &parent, const Progress &progress)
{
    const QString folder = unusedFolder(parent, stemOf(mod.file()));
    const Result<Delivery> plan = planDelivery(mod, mod.ownedFiles(), folder, progress);
    if (const Status copied = plan ? deliver(*plan, progress) : plan.error(); !copied)
        return copied.error();
    return QDir(folder).filePath(mod.file());
}

} // namespace itomaki
