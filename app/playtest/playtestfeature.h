#pragma once

#include "app/session/trails.h"
#include "app/session/workbench.h"

namespace itomaki {

/// Adds the playtest and the routes.
void addPlaytest(Workbench &bench, Trails &trails);

} // namespace itomaki
