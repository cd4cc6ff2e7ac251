#pragma once

#include "app/session/workbench.h"

namespace itomaki {

/// Adds the Pack menu, and the page named `overview`.
void addPack(Workbench &bench);

} // namespace itomaki
