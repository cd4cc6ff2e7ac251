#pragma once

#include "core/base/progress.h"

#include <QStringList>

namespace itomaki {

/// Refuses a zip whose list of entries shows that unpackZip() would. Writes nothing.
Status checkZip(const QString &zipPath);

/// Unpacks someone's zip, less the folders that it is wrapped in, into a new folder in `parent`.
/// Returns the paths of its mysteries and of what lies directly in a `custom` or `character` folder; if it has none of
/// these, of all its events, enemies and characters.
/// A zip that is refused or cancelled leaves nothing behind.
Result<QStringList> unpackZip(const QString &zipPath, const QString &parent, const Progress &progress = {});

/// The pack's folder, if those paths are the items of one. Mysteries alone are taken for mods of their own.
QString packHolding(const QStringList &items);

/// The folder in whose `mystery`, `custom` or `character` the file lies beside others, if Itomaki has not yet worked on
/// that as a pack and it is not the game's own.
QString strangePackAround(const QString &diskPath);

} // namespace itomaki
