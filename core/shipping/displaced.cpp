#include "core/shipping/displaced.h"

#include "core/base/files.h"
#include "core/disk/loading.h"
#include "core/mod/diskpaths.h"
#include "core/safety/storage.h"

#include <QDir>

namespace itomaki {

namespace {

QString displacedFolder()
{
    return storageFolder("displaced") + '/';
}

QString folderKeeping(const QString &path, const QString &folder)
{
    return displacedFolder() + storageKey(folderKey(folder) + pathKey(path));
}

} // namespace

Status keepDisplacedMod(const Item &installed, const QString &folder)
{
    const QString kept = folderKeeping(installed.file(), folder);
    QDir(kept).removeRecursively();
    for (const QString &path : installed.usedFiles()) {
        const Result<QByteArray> bytes = installed.snapshot().file(path)->bytes();
        if (Status written = bytes ? writeFile(kept + '/' + path, *bytes) : bytes.error(); !written) {
            QDir(kept).removeRecursively();
            return written;
        }
    }
    return ok();
}

Item displacedMod(const QString &path, const QString &folder)
{
    const QString kept = folderKeeping(path, folder);
    const QString file = findOnDisk(kept, path);
    const Result<Item> item = file.isEmpty() ? Item() : loadItem(kept + '/' + file);
    return item ? *item : Item();
}

void dropIfDisplaced(const Item &mod)
{
    if (const QString path = mod.diskPath(); path.startsWith(displacedFolder()))
        QDir(displacedFolder() + path.sliced(displacedFolder().size()).section('/', 0, 0)).removeRecursively();
}

} // namespace itomaki
