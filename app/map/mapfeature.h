#pragma once

#include "app/common/trails.h"
#include "app/session/workbench.h"

namespace itomaki {

/// Adds the story map, as the page named `map`.
void addStoryMap(Workbench &bench, Trails &trails, const QList<QAction *> &clipboard);

} // namespace itomaki
