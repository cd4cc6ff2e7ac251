#pragma once

#include "app/session/workbench.h"

namespace itomaki {

/// Adds the Source page, named `source`.
void addSourcePage(Workbench &bench);

} // namespace itomaki
