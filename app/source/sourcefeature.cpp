#include "app/source/sourcefeature.h"

namespace itomaki {

void addSourcePage(Workbench &) {}

} // namespace itomaki
