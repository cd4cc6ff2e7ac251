#pragma once

#include "core/base/setting.h"
#include "core/story/fight.h"

namespace itomaki {

/// usualWeapons() as the author has adjusted them, which the settings keep.
QList<Weapon> chosenWeapons();
void setChosenWeapons(const QList<Weapon> &weapons);
void onWeaponsChange(const QObject *context, const std::function<void()> &changed);

} // namespace itomaki
