#pragma once

#include "app/session/workbench.h"

namespace itomaki {

/// Lets the game's screen be edited. Adds the Screen page, named `screen`, and the commands that go from screen to
/// screen.
void addStage(Workbench &bench);

} // namespace itomaki
