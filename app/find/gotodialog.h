#pragma once

#include "app/session/workbench.h"

namespace itomaki {

/// Asks for a few letters of a part, field, phrase or command, and goes there or runs it.
void goToAnything(Workbench &bench);

} // namespace itomaki
