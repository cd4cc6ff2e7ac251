#pragma once

#include "app/session/workbench.h"

namespace itomaki {

/// Adds the manual and About, and returns the command that opens the tutorial.
QAction *addHelpCommands(Workbench &bench);

} // namespace itomaki
