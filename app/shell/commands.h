#pragma once

#include "app/session/workbench.h"

namespace itomaki {

struct OpeningCommands
{
    QAction *create = nullptr;
    QAction *open = nullptr;
    QAction *example = nullptr;
};

/// New, Open, the example, recent files, Close and Quit.
OpeningCommands addOpeningCommands(Workbench &bench);
/// Undo and Redo, which also take their shortcuts away from the text fields.
void addUndoCommands(Workbench &bench);
/// Go To, Back and Forward.
void addGoCommands(Workbench &bench);
/// Theme and language.
void addSettingsCommands(Workbench &bench);
/// The manual and About. Returns the command that opens the tutorial.
QAction *addHelpCommands(Workbench &bench);

} // namespace itomaki
