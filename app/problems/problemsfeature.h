#pragma once

#include "app/session/workbench.h"

namespace itomaki {

/// Keeps the session's problems up to date, and adds their list and commands.
void addProblems(Workbench &bench);

/// Applies one of a problem's fixes as one undo step.
void applyFix(Session &session, QWidget *parent, const Problem &problem, int fix = 0);

} // namespace itomaki
