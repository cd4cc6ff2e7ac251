#pragma once

#include "app/session/workbench.h"

namespace itomaki {

struct OpeningCommands
{
    QAction *create = nullptr;
    QAction *draft = nullptr;
    QAction *open = nullptr;
    QAction *example = nullptr;
};

/// Adds New, Open, the example, the recent files, Close and Quit.
OpeningCommands addOpeningCommands(Workbench &bench);

} // namespace itomaki
