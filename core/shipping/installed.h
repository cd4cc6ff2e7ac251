#pragma once

#include "core/base/progress.h"
#include "core/project/item.h"
#include "core/shipping/receipts.h"

namespace itomaki {

/// A mystery in the game that is a version of the mod, or only has its file name.
struct InstalledCopy
{
    Item item;
    std::optional<Receipt> receipt;
    bool isVersion = false;
    QString otherSource; ///< The different mod, still on disk, that it was installed from.
};

/// The game's `mystery` folder, as it bears on one mod.
struct GameContents
{
    QString folder;
    bool holdsSource = false;
    QStringList sources; ///< Where the mod's file is on disk, and then where it was before being renamed.
    QList<InstalledCopy> copies;
    QHash<QString, QString> users; ///< Real place of a file to the title of another mystery that uses it.

    QString diskPath(const QString &path) const { return folder + '/' + path; }
    QString realPlace(const QString &path) const;
    QString userOf(const QString &path) const { return users.value(realPlace(path)); }
};

/// `savedFile` is the mod's name on disk, which after an unsaved rename is not its name in the editor.
Result<GameContents> readGameContents(const Item &mod, const QString &savedFile, const QString &gameFolder,
                                      const Progress &progress);

} // namespace itomaki
