#pragma once

#include "app/session/workbench.h"

namespace itomaki {

/// Adds the command, named `library`, that opens the library window.
void addLibrary(Workbench &bench);

} // namespace itomaki
