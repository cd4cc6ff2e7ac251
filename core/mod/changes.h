#pragma once

#include "core/mod/snapshot.h"

namespace itomaki {

/// A file that is new, gone, or different in content or in the letter case of its path.
struct Change
{
    std::optional<File> before;
    std::optional<File> after;

    const QString &path() const { return (after ? after : before).value().path(); }
};

/// A new wording for one text.
struct Revision
{
    Address field;
    QString before;
    QString after;
    bool isDraft = false; ///< Of a translation: it needs another look before it is shipped.

    bool operator==(const Revision &) const = default;
};

QList<Change> changesBetween(const Snapshot &before, const Snapshot &after);
/// The changes that have to reach the disk: those between the two, less files edited back to their old bytes.
QList<Change> unsavedChanges(const Snapshot &saved, const Snapshot &current);
/// Makes each file what it is after its change.
void applyChanges(Snapshot &snapshot, const QList<Change> &changes);

/// The file at that path, if there is one.
std::optional<File> fileAt(const Snapshot &snapshot, const QString &path);
/// Whether both are absent, or have one spelling and the same bytes.
bool isSameFile(const std::optional<File> &one, const std::optional<File> &other);

} // namespace itomaki
