#pragma once

#include "app/session/workbench.h"

namespace itomaki {

/// Keeps the session's problems up to date, and adds their list and commands.
void addProblems(Workbench &bench);

} // namespace itomaki
