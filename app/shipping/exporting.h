#pragma once

#include "app/session/workbench.h"

namespace itomaki {

void exportToFolder(Workbench &bench);
void exportToZip(Workbench &bench);

} // namespace itomaki
