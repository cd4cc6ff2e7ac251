#pragma once

#include "app/session/workbench.h"

namespace itomaki {

/// Adds the command, named `library`, that opens the library window.
QAction *addLibrary(Workbench &bench);

} // namespace itomaki
