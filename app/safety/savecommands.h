#pragma once

#include "app/session/workbench.h"

/// Both ways to save return whether the edits are saved now, and after a failure offer another folder.
namespace itomaki {

bool saveInPlace(Workbench &bench, const std::function<bool()> &saveHere);

/// Asks for a folder, takes the whole mod there, and goes on working there.
/// If that is the folder that it is in, `saveHere` does the work.
bool saveElsewhere(Workbench &bench, const std::function<bool()> &saveHere);

} // namespace itomaki
