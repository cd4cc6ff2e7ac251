#pragma once

#include "app/session/workbench.h"

namespace itomaki {

/// Adds Go To, Back and Forward.
void addGoCommands(Workbench &bench);
/// Adds the page that finds and replaces.
void addFind(Workbench &bench);

} // namespace itomaki
