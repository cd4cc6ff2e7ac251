#pragma once

#include "app/session/workbench.h"

namespace itomaki {

/// The context menu of a row of the outline.
void showPartMenu(Workbench &bench, const Address &part, QPoint globalPosition);

} // namespace itomaki
