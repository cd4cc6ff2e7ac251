#pragma once

#include "app/common/trails.h"
#include "app/session/workbench.h"

namespace itomaki {

/// Adds the playtest and the routes.
void addPlaytest(Workbench &bench, Trails &trails);

} // namespace itomaki
