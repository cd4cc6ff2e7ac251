#pragma once

#include "app/session/workbench.h"

namespace itomaki {

/// New, Open, the example, recent files, Close and Quit.
void addOpeningCommands(Workbench &bench);
/// Undo and Redo, which also take their shortcuts away from the text fields.
void addUndoCommands(Workbench &bench);
/// Go To, Back and Forward.
void addGoCommands(Workbench &bench);
/// Theme and language.
void addSettingsCommands(Workbench &bench);
/// The manual and About.
void addHelpCommands(Workbench &bench);

} // namespace itomaki
