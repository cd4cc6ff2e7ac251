#pragma once

#include "app/session/workbench.h"

namespace itomaki {

/// Adds the story map, as the page named `map`.
void addStoryMap(Workbench &bench);

} // namespace itomaki
