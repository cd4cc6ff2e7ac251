#pragma once

#include "core/base/progress.h"
#include "core/safety/versions.h"

namespace itomaki {

/// What Save As would do, worked out before anything is written.
struct ModCopy
{
    Snapshot mod;           ///< The owned files that can be read, with the new root.
    Snapshot existing;      ///< The files that are already in their places.
    QStringList replaced;   ///< Those of them with other bytes.
    QStringList unreadable; ///< Owned files that are neither in memory nor on disk any more.
};

ModCopy planCopy(const Item &item, const QString &folder);

/// Whether Save As into that folder is a plain save.
bool isHomeOf(const Snapshot &saved, const QString &folder);

/// Writes all of the copy or none, and returns it as a snapshot that no longer needs the old folder.
Result<Snapshot> writeCopy(const ModCopy &copy, const WithoutVersion &mayGoOn = {}, const Progress &progress = {});

} // namespace itomaki
