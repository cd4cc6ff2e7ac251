#pragma once

#include "core/project/item.h"

#include <QDateTime>

namespace itomaki {

constexpr int versionsKept = 10;

/// A file as it was once saved.
struct Version
{
    QDateTime time;
    File file;
};

/// saveChanges(), keeping a version of each file that it replaces, deletes or writes.
Status saveKeepingVersions(const Snapshot &saved, const Snapshot &current);

/// Keeps a file that is on disk below `root` now, unless it is the same as its newest version.
Status keepVersion(const QString &root, const File &file);

/// Newest first.
QList<Version> versionsOf(const QString &root, const QString &path);

/// The files of the mod that have versions, with those deleted from its own folder.
QStringList filesWithVersions(const Item &item);

} // namespace itomaki
