#pragma once

#include "app/session/workbench.h"

namespace itomaki {

/// Whether to go on: the mod is a mystery, and has no errors or the author insists by pressing `anyway`.
bool isClearToShip(Workbench &bench, const Item &mod, const QString &anyway);

void exportToFolder(Workbench &bench);
void exportToZip(Workbench &bench);

} // namespace itomaki
