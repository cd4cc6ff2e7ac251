#pragma once

#include "app/session/workbench.h"

namespace itomaki {

/// Adds the commands that hand the text out and take it back.
void addExchange(Workbench &bench);

} // namespace itomaki
