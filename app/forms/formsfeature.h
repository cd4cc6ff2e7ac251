#pragma once

#include "app/session/workbench.h"

namespace itomaki {

/// Adds the Form page, named `form`, and the commands that add, rename and delete things.
void addForms(Workbench &bench);

void addFind(Workbench &bench);

/// The context menu of a row of the outline.
void showPartMenu(Workbench &bench, const Address &part, QPoint globalPosition);

} // namespace itomaki
