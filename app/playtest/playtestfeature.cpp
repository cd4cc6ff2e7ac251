#include "app/playtest/playtestfeature.h"

namespace itomaki {

void addPlaytest(Workbench &) {}

} // namespace itomaki
