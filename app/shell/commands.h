#pragma once

#include "app/session/workbench.h"

namespace itomaki {

/// Undo and Redo, which also take their shortcuts away from the text fields.
void addUndoCommands(Workbench &bench);
/// Cut, Copy, Paste, Duplicate and Delete, for whatever has the keyboard.
void addEditCommands(Workbench &bench);

} // namespace itomaki
