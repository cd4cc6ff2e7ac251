#include "core/safety/modcopy.h"

#include "core/base/files.h"
#include "core/mod/diskpaths.h"
#include "core/safety/saving.h"
#include "core/safety/storage.h"

#include <QDir>

namespace itomaki {

ModCopy planCopy(const Item &item, const QString &folder)
{
    const Snapshot &current = item.snapshot();
    Snapshot empty(current.mount());
    empty.setRoot(QDir(folder).absolutePath());
    ModCopy copy{empty, empty};
    for (const QString &path : item.ownedFiles()) {
        const File &file = *current.file(path);
        if (!file.bytes()) {
            copy.unreadable.append(path);
            continue;
        }
        copy.mod.put(file);
        const QString there = QFileInfo::exists(empty.diskPath(path)) ? path : findOnDisk(empty.root(), path);
        // Saving refuses a link that leads out, so what is behind it is not even read.
        if (there.isEmpty() || !staysInside(empty.root(), empty.diskPath(there)))
            continue;
        const File existing = File::onDisk(there, empty.diskPath(there));
        copy.existing.put(existing);
        if (!existing.hasSameBytes(file))
            copy.replaced.append(there);
    }
    return copy;
}

bool isHomeOf(const Snapshot &saved, const QString &folder)
{
    return !saved.root().isEmpty() && !hasVanished(saved) && isSameOnDisk(saved.root(), folder);
}

Result<Snapshot> writeCopy(const ModCopy &copy, const WithoutVersion &mayGoOn, const Progress &progress)
{
    if (const Status saved = saveChanges(copy.existing, copy.mod, mayGoOn, progress); !saved)
        return saved.error();
    Snapshot written = copy.mod;
    qint64 budget = heldBytesBudget;
    for (const File &file : copy.mod.files()) {
        const QString diskPath = written.diskPath(file.path());
        const qint64 size = QFileInfo(diskPath).size();
        if ((file.isIto() || size <= budget) && file.pin())
            budget -= size;
        else
            written.put(File::onDisk(file.path(), diskPath));
    }
    return written;
}

} // namespace itomaki
