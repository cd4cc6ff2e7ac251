#pragma once

#include "core/checks/problem.h"

namespace itomaki {

/// Each rule sees one mistake, and mending it can uncover another that the game then prefers, as where `Flavor`
/// stands below `flavor`. So the safe fixes of a file's text are tried out, and any that would take a word out of the
/// game or change a value that it reads whole is only offered.
void keepOnlyHarmlessFixesSafe(const Document &document, const QList<Fix *> &fixes);

} // namespace itomaki
