#pragma once

#include "app/session/workbench.h"
#include "app/shipping/sharedialog.h"

namespace itomaki {

/// Shows the Share dialog, and does what it says.
void shareMod(Workbench &bench, Destination proposed);

} // namespace itomaki
