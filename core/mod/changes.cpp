#include "core/mod/changes.h"

namespace itomaki {

QList<Change> changesBetween(const Snapshot &before, const Snapshot &after)
{
    QList<Change> changes;
    auto old = before.files().begin();
    auto now = after.files().begin();
    const auto oldEnd = before.files().end();
    const auto nowEnd = after.files().end();
    while (old != oldEnd || now != nowEnd) {
        const int order = old == oldEnd ? 1 : now == nowEnd ? -1 : old.key().compare(now.key());
        if (order < 0) {
            changes.append({*old++, {}});
        } else if (order > 0) {
            changes.append({{}, *now++});
        } else {
            if (!old->sharesContent(*now) || old->path() != now->path())
                changes.append({*old, *now});
            ++old;
            ++now;
        }
    }
    return changes;
}

QList<Change> unsavedChanges(const Snapshot &saved, const Snapshot &current)
{
    QList<Change> changes = changesBetween(saved, current);
    changes.removeIf([](const Change &change) { return isSameFile(change.before, change.after); });
    return changes;
}

void applyChanges(Snapshot &snapshot, const QList<Change> &changes)
{
    for (const Change &change : changes) {
        if (change.after)
            snapshot.put(*change.after);
        else
            snapshot.remove(change.path());
    }
}

std::optional<File> fileAt(const Snapshot &snapshot, const QString &path)
{
    const File *file = snapshot.file(path);
    return file ? std::optional(*file) : std::nullopt;
}

bool isSameFile(const std::optional<File> &one, const std::optional<File> &other)
{
    return one && other ? one->path() == other->path() && one->hasSameBytes(*other) : !one && !other;
}

} // namespace itomaki
