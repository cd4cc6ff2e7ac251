#pragma once

#include "core/screens/layout.h"
#include "core/screens/screen.h"
#include "core/shipping/cover.h"
#include "core/shipping/delivery.h"
#include "core/sidecar/history.h"

/// All that a mod's page needs: `cover.png`, `screens/` and `description.txt`.
namespace itomaki {

/// The author's choices, which the sidecar keeps.
struct KitSettings
{
    QString art;   ///< The picture on the cover, by its path.
    QString title; ///< Empty for the mod's own.
    CoverDesign cover;
    QString palette = defaultPalette().name;
    int scale = 2;       ///< Of the screens: 2 or 3.
    QStringList screens; ///< By their command-line names.

    std::optional<Milestone> release; ///< What the page is for. It is not among the choices that are kept.

    bool operator==(const KitSettings &) const = default;
};

struct KitScreen
{
    QString name;
    Screen screen;
    bool spoils = false; ///< A player does not see it before making a choice or reaching the second step.
    QString title;
};

QList<KitScreen> kitScreens(const Item &item);
/// The paths of the pictures that the item uses, the best for a cover first.
QStringList coverArtChoices(const Item &item);

/// What the author chose last, as far as the mod still has it; else the intro's art, and a few screens that spoil
/// nothing.
Result<KitSettings> kitSettingsOf(const Item &item);
Status keepKitSettings(Snapshot &snapshot, const QString &itemFile, const KitSettings &settings);

/// With our own words in `language`, as languageOfText() gives it.
Layout kitLayout(const Item &item, const Screen &screen, const QString &language);
QImage kitCover(const Item &item, const KitSettings &settings);

/// The plan also removes the pictures of screens that are no longer chosen, so that no spoiler stays behind.
Result<Delivery> planKit(const Item &item, const KitSettings &settings, const QString &folder,
                         const Progress &progress = {});

} // namespace itomaki
