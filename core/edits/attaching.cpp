#include "core/edits/attaching.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/edits/copying.h"
#include "core/mod/naming.h"
#include "core/mod/paths.h"
#include "core/mod/sidecarname.h"

#include <QDir>

namespace itomaki {

QString pathForNewFile(const Snapshot &snapshot, const Address &field, const QString &name, const QByteArray &bytes)
{
    const QString suffix = safeSuffix(name);
    const QString stem = safeName(stemOf(name), safeName(field.key, "file"));
    const File *namesake = snapshot.file(usualPath(snapshot, field.file, stem, suffix));
    const bool reuse = namesake && namesake->hasSameBytes(File::fromBytes({}, bytes));
    return reuse ? namesake->path() : freePath(snapshot, field.file, stem, suffix);
}

QString attachFile(Snapshot &snapshot, const Address &field, const QString &name, const QByteArray &bytes)
{
    const QString path = pathForNewFile(snapshot, field, name, bytes);
    if (!snapshot.file(path))
        snapshot.put(File::fromBytes(path, bytes));
    linkFile(snapshot, field, path);
    return path;
}

const File *ownFileAt(const Snapshot &snapshot, const QString &diskPath, const QByteArray &bytes)
{
    const bool onDisk = !snapshot.root().isEmpty() && !diskPath.isEmpty();
    const File *own = onDisk ? snapshot.file(QDir(snapshot.root()).relativeFilePath(diskPath)) : nullptr;
    return own && !isInSidecar(own->path()) && own->hasSameBytes(File::fromBytes({}, bytes)) ? own : nullptr;
}

Status attachDiskFile(Snapshot &snapshot, const Address &field, const QString &diskPath)
{
    const Result<QByteArray> bytes = readFile(diskPath, limits::assetBytes);
    if (!bytes)
        return bytes.error();
    if (const File *own = ownFileAt(snapshot, diskPath, *bytes))
        linkFile(snapshot, field, own->path());
    else
        attachFile(snapshot, field, QFileInfo(diskPath).fileName(), *bytes);
    return ok();
}

} // namespace itomaki
