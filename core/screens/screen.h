#pragma once

#include "core/mod/item.h"
#include "core/screens/layoutfile.h"

namespace itomaki {

enum class ScreenKind {
    None,
    List,
    Card,      ///< index: the card
    Intro,     ///< page
    Step,      ///< index: the step
    Encounter, ///< index: a step with no forced event; only a playtest shows it
    Ending,    ///< index: the ending, and page
    Summary,   ///< index: the ending
    Event,
    Outcome, ///< index: the option, and success
    EnemyIntro,
    Fight,
    Selection,
    Outfits,
    Sprites,
};

/// Names one of the game's screens.
struct Screen
{
    ScreenKind kind = ScreenKind::None;
    QString file; ///< The item that it shows.
    int index = 0;
    int page = 0;
    bool success = true;

    bool operator==(const Screen &) const = default;
};

inline size_t qHash(const Screen &screen, size_t seed = 0)
{
    return qHashMulti(seed, int(screen.kind), screen.file, screen.index, screen.page, screen.success);
}

/// The screens of one file, in the order in which a player meets them.
QList<Screen> screensOf(const Snapshot &snapshot, const QString &file);

/// Those that are mostly made of one part of the mod, or else the one that shows it.
QList<Screen> screensOfPart(const Snapshot &snapshot, const Address &part);
/// The one that says most about a file at a glance: a mystery's intro, an event's first, an enemy's fight.
Screen coverScreen(const Item &item);

using NamedScreen = std::pair<QString, Screen>;
/// The screens of the item and all that it links to, under their command-line names, such as
/// `intro-1` and `event-door-a-success`.
QList<NamedScreen> namedScreens(const Item &item);

QString screenTitle(const Snapshot &snapshot, const Screen &screen);

/// Shorter, and telling it from the screens of other files: "Intro 2", "LOW TIDE", "A: run away".
QString screenCaption(const Snapshot &snapshot, const Screen &screen);

/// The kind of screen that a region, or the prefix of one, belongs to.
ScreenKind screenKindOfBox(const QString &box);

/// The screen that shows a field. `shown` stays if it does so too, as every intro page shows the intro's art.
/// A picture file has the first screen that uses it, and a pack its cover.
Screen screenFor(const Snapshot &snapshot, const Address &address, const Screen &shown = {});

/// The field that a screen is mostly made of.
Address mainFieldOf(const Snapshot &snapshot, const Screen &screen);
/// The main field of a part of the mod; the part itself if it has no screen of its own.
Address mainFieldOf(const Snapshot &snapshot, const Address &part);

} // namespace itomaki
