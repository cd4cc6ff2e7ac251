#pragma once

#include "core/base/progress.h"
#include "core/sidecar/comparison.h"

namespace itomaki {

struct Update
{
    Item updated;
    QList<Difference> differences;
};

/// The mod with its files replaced by those of a new version, which is an `.ito`, a folder or a zip. It keeps its file
/// name, its sidecar, the files that it did not use, and those that the new version needs and lacks. `saved` is the mod
/// as it is on disk.
Result<Update> planUpdate(const Item &mod, const Snapshot &saved, const QString &newVersion,
                          const Progress &progress = {});

} // namespace itomaki
