#pragma once

#include "app/session/trails.h"
#include "app/session/workbench.h"

namespace itomaki {

/// Adds the page named `script`, and the commands for translations.
void addScript(Workbench &bench, Trails &trails);

} // namespace itomaki
