#pragma once

#include "core/project/snapshot.h"

namespace itomaki {

/// Turns the disk into `result` by making the changes in order. Every new content is written beside its
/// place before any file is touched, and after a failure the changes already made are taken back.
Status commitChanges(const Snapshot &result, const QList<Change> &changes);

/// Whether this is one of the temporary files of a save.
bool isStagingFile(const QString &path);

} // namespace itomaki
