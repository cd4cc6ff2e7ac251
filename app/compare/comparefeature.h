#pragma once

#include "app/session/workbench.h"

namespace itomaki {

void addCompare(Workbench &bench);

} // namespace itomaki
