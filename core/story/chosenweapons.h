#pragma once

#include "core/story/fight.h"

namespace itomaki {

/// usualWeapons() as the author has adjusted them, which the settings keep.
QList<Weapon> chosenWeapons();
void setChosenWeapons(const QList<Weapon> &weapons);

} // namespace itomaki
