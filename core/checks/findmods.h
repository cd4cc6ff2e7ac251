#pragma once

#include "core/disk/loading.h"

#include <functional>

namespace itomaki {

struct FoundMod
{
    QString path;       ///< Of its item's file, starting as the path that it was found by.
    bool named = false; ///< It was asked for, rather than found in a folder.
    Result<Item> item;

    /// The path on disk of one of its files, starting as `path` does.
    QString pathOf(const QString &file) const;
};

/// Opens the mods at `paths`, which are files or folders at any depth, one at a time and mysteries first. A
/// folder that is a pack with more than mysteries in it is one mod.
/// A file that belongs to a mod already visited is not visited by itself.
void forEachMod(const QStringList &paths, const std::function<void(const FoundMod &)> &visit);

} // namespace itomaki
