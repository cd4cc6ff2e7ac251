#pragma once

#include "core/shipping/delivery.h"
#include "core/shipping/receipts.h"
#include "core/shipping/steam.h"

#include <QMap>

namespace itomaki {

/// The game loads only so many characters, the first by file name.
constexpr int mostCharacters = 28;
/// Of these file names, the ones that come too late.
QStringList charactersNotLoaded(QStringList names);

/// What installing or uninstalling would do to the game's folders. Paths are relative to those.
struct Installation
{
    QMap<QString, Delivery> deliveries; ///< By kind folder.
    /// The mod is being edited in the game's own folders, so there is nothing to copy.
    bool inPlace = false;
    bool isUpdate = false;

    // These are not known to be the author's, and are overwritten only with consent.
    QStringList namesakes; ///< The titles of what seem to be other mods, installed under the same file names.
    QStringList namesakeFiles;
    QStringList strangers; ///< Different files in the way that belong to no mod.
    QStringList changed;   ///< Installed files that something has changed since.

    QStringList shared;    ///< Stay, because another installed mod uses them.
    QStringList leftAlone; ///< Stay, because they were never installed and have no other copy.
    int mysteries = 0;     ///< How many the game has afterwards, if the mod has any.
    QStringList notLoaded; ///< The characters that the game would skip once the mod's have joined them.

    QList<Item> displaced;  ///< What an installation replaces and has not put there itself, in the game's layout.
    QList<Item> formerMods; ///< What an uninstalled mod had displaced. Each can be installed again.

    // For the receipts, in the game's layout.
    QMap<QString, QStringList> sources;
    QStringList newFiles;
    QStringList oldFiles; ///< The `.ito` of each installed copy that this replaces or removes.
    QStringList oldFolders;

    bool needsConsent() const { return !namesakes.isEmpty() || !strangers.isEmpty() || !changed.isEmpty(); }
    qsizetype fileCount() const;
    QStringList removals() const;
    /// The game's folders that hold any of its files.
    QStringList folders() const;
    /// The folders() as one text for the author.
    QString folderList() const;
};

/// Where that mod's files go. A mystery's paths into `custom` are counted from the game's own folder.
inline GameFolders foldersFor(const Item &mod, const GameFolders &gameFolders)
{
    return mod.kind() == Kind::Mystery ? GameFolders{gameFolders.game, gameFolders.workshops, gameFolders.game}
                                       : gameFolders;
}

/// Plans an installation or an update, which removes what only the old version used, under whatever name. `savedFile`
/// is the mod's name on disk, where an unsaved rename has changed it. Fails rather than overwrite a file that another
/// installed mod uses.
Result<Installation> planInstall(const Item &mod, const GameFolders &gameFolders, const Progress &progress = {},
                                 const QString &savedFile = {});
/// Goes by the installed version, whatever has become of the mod since.
/// Fails rather than delete the mod itself, or another mod of the same file name.
Result<Installation> planUninstall(const Item &mod, const GameFolders &gameFolders, const Progress &progress = {},
                                   const QString &savedFile = {});
/// planUninstall() for the copy in that language that stands beside the original, if there is one.
Result<Installation> planUninstallIn(const QString &language, const Item &mod, const GameFolders &gameFolders,
                                     const Progress &progress = {}, const QString &savedFile = {});

/// Carries out either plan in all of its folders, or not at all.
Status carryOut(const Item &mod, const Installation &plan, const Progress &progress = {});

/// What to tell the author about Installation::notLoaded.
QString notLoadedWarning(const Installation &plan);
/// Empty unless the game has more mysteries than it loads.
QString tooManyMysteriesWarning(const Installation &plan);
/// Why a plan that is `inPlace` cannot install a translation.
Error translationInPlaceError();

} // namespace itomaki
