#pragma once

#include "app/session/workbench.h"

namespace itomaki {

void installInGame(Workbench &bench);
void uninstallFromGame(Workbench &bench);

/// Says where the game is taken to be, and lets the author change that.
void reviewGameFolder(Workbench &bench);

} // namespace itomaki
