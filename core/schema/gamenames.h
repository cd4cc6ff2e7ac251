#pragma once

#include <QStringList>

namespace itomaki {

enum class NameList {
    Items,
    ItemPools,
    Spells,
    Curses,
    Injuries,
    Allies,
    Characters,
    Statuses, ///< With the perks.
    Cards,    ///< Whatever can unlock an option: items, perks, allies, spells, curses and injuries.
};

/// The names of game 1.2 in English, as far as we know them and in its own spelling.
const QStringList &gameNames(NameList list);
/// The gameNames(), the guide's other spellings, and for a curse or an injury the statuses that may be either.
const QStringList &acceptedNames(NameList list);

/// Stands for any of lightSources() in an option's requirement.
constexpr QLatin1String anyLightSource("LIGHTSOURCE");
QStringList lightSources();

} // namespace itomaki
