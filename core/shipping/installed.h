#pragma once

#include "core/base/progress.h"
#include "core/mod/item.h"
#include "core/shipping/receipts.h"
#include "core/shipping/steam.h"

#include <QHash>

#include <optional>

/// Items and paths here are in the game's layout, as inGameLayout() gives them.
namespace itomaki {

/// An item in the game that is a version of one of the mod's, now or formerly, or only has its file name.
struct InstalledCopy
{
    Item item;
    std::optional<Receipt> receipt;
    bool isVersion = false;
    QString otherSource; ///< The different mod, still on disk, that it was installed from.
};

/// The game's folders, as they bear on one mod.
struct GameContents
{
    Item mod;
    QMap<QString, QString> folders; ///< By kind folder, as far as they are known and concern the mod.
    QSet<QString> homes;            ///< The kind folders in which the mod itself is kept.
    /// For each of the mod's items, where its file is on disk, and then where it was before being renamed.
    QMap<QString, QStringList> sources;
    QList<InstalledCopy> copies;
    int otherMysteries = 0;
    QHash<QString, QString> users; ///< Real path of a file to the title of another item that uses it.

    QString diskPath(const QString &path) const;
    QString realPathOf(const QString &path) const;
    QString userOf(const QString &path) const { return users.value(realPathOf(path)); }
};

/// `savedFile` is the mod's name on disk, which after an unsaved rename is not its name in the editor.
Result<GameContents> readGameContents(const Item &mod, const QString &savedFile, const GameFolders &gameFolders,
                                      const Progress &progress);

} // namespace itomaki
