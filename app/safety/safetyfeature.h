#pragma once

#include "app/session/workbench.h"

namespace itomaki {

/// Adds saving, recovery copies, earlier versions and the watch for outside changes.
void addSafety(Workbench &bench);

/// Saves, asking for a folder if the mod has none yet. False if the edits are still unsaved.
bool saveProject(Workbench &bench);

/// Offers back what an editor that was killed left unsaved.
void offerRecovery(Workbench &bench);

} // namespace itomaki
