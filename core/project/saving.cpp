#include "core/project/saving.h"

#include "core/base/files.h"
#include "core/base/tr.h"

#include <QDir>

namespace itomaki {

QList<Change> unsavedChanges(const Snapshot &saved, const Snapshot &current)
{
    QList<Change> changes = changesBetween(saved, current);
    changes.removeIf([](const Change &change) {
        return change.before && change.after && change.before->path() == change.after->path()
            && change.before->hasSameBytes(*change.after);
    });
    return changes;
}

Status saveChanges(const Snapshot &saved, const Snapshot &current)
{
    const QList<Change> changes = unsavedChanges(saved, current);
    for (const Change &change : changes) {
        if (Status pinned = change.before ? change.before->pin() : Status(); !pinned)
            return pinned;
    }
    for (const Change &change : changes) {
        if (!change.after)
            continue;
        const Result<QByteArray> bytes = change.after->bytes();
        if (Status written = bytes ? writeFile(current.diskPath(change.path()), *bytes) : bytes.error(); !written)
            return written;
    }
    for (const Change &change : changes) {
        if (QFile file(saved.diskPath(change.path())); !change.after && !file.remove())
            return Error{
                Tr::tr("Cannot delete %1: %2").arg(QDir::toNativeSeparators(file.fileName()), file.errorString())};
    }
    return {};
}

} // namespace itomaki
