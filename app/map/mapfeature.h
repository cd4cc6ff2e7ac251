#pragma once

#include "app/session/trails.h"
#include "app/session/workbench.h"

namespace itomaki {

/// Adds the story map, as the page named `map`.
void addStoryMap(Workbench &bench, Trails &trails);

} // namespace itomaki
