#pragma once

#include "app/session/workbench.h"

namespace itomaki {

/// Adds the walk through all misspellings, as the page named `spelling`.
void addSpelling(Workbench &bench);

} // namespace itomaki
