#pragma once

#include "app/session/workbench.h"

namespace itomaki {

/// Adds the Form page, and the commands that add, rename and delete things.
void addForms(Workbench &bench);

} // namespace itomaki
