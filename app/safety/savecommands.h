#pragma once

#include "app/session/workbench.h"

/// Both return whether the edits are saved now, and after a failure offer another folder.
namespace itomaki {

bool saveInPlace(Workbench &bench);

/// Asks for a folder, takes the whole mod there, and goes on working there.
bool saveElsewhere(Workbench &bench);

} // namespace itomaki
