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
    Cards, ///< Whatever can unlock an option: items, perks, allies, spells, curses and injuries.
};

/// The names that game 1.01 knows, in its own spelling.
const QStringList &gameNames(NameList list);

/// Stands for any of lightSources() in an option's requirement.
constexpr QLatin1String anyLightSource("LIGHTSOURCE");
QStringList lightSources();

} // namespace itomaki
