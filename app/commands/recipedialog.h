#pragma once

#include "app/session/session.h"

namespace itomaki {

/// Shows the recipes, and adds the one that the author chooses to the mystery, at that step if it can.
void askForRecipe(Session &session, QWidget *parent, std::optional<int> step);

} // namespace itomaki
