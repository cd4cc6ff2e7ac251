#include "app/library/libraryfeature.h"

namespace itomaki {

void addLibrary(Workbench &) {}

} // namespace itomaki
