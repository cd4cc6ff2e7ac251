#pragma once

#include "core/shipping/delivery.h"

namespace itomaki {

/// What installing or uninstalling would do to the game's `mystery` folder.
struct Installation
{
    Delivery delivery;
    /// The mystery is being edited in the game's own folder, so there is nothing to copy.
    bool inPlace = false;
    bool isUpdate = false;

    // These three are not known to be the author's, and are overwritten only with consent.
    QString namesake;      ///< The title of what seems to be another mystery, installed under the same file name.
    QStringList strangers; ///< Different files in the way that belong to no mystery.

    QStringList changed; ///< Installed files that something has changed since.

    QStringList shared;    ///< Stay, because another installed mystery uses them.
    QStringList leftAlone; ///< Stay, because they were never installed and have no other copy.

    // For the receipts.
    QStringList sources;
    QStringList oldFiles; ///< The `.ito` of each installed copy that this replaces or removes.
    QStringList oldFolders;

    bool needsConsent() const { return !namesake.isEmpty() || !strangers.isEmpty() || !changed.isEmpty(); }
};

/// Also plans an update, which removes what only the old version used, under whatever name. `savedFile` is the
/// mod's name on disk, where an unsaved rename has changed it.
/// Fails rather than overwrite a file that another installed mystery uses.
Result<Installation> planInstall(const Item &mod, const QString &gameFolder, const Progress &progress = {},
                                 const QString &savedFile = {});

/// Goes by the installed version, whatever has become of the mod since.
/// Fails rather than delete the mod itself, or another mystery of the same file name.
Result<Installation> planUninstall(const Item &mod, const QString &gameFolder, const Progress &progress = {},
                                   const QString &savedFile = {});

/// Carries out either plan, whole or not at all.
Status carryOut(const Item &mod, const Installation &plan, const Progress &progress = {});

} // namespace itomaki
