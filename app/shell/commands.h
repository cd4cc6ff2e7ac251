#pragma once

#include "app/session/workbench.h"

namespace itomaki {

/// Undo and Redo, which also take their shortcuts away from the text fields.
void addUndoCommands(Workbench &bench);
/// Theme and language.
void addSettingsCommands(Workbench &bench);

} // namespace itomaki
