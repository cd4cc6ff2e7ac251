#include "app/problems/problemsfeature.h"

namespace itomaki {

void addProblems(Workbench &) {}

void applyFix(Session &, QWidget *, const Problem &, int) {}

} // namespace itomaki
