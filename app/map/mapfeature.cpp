#include "app/map/mapfeature.h"

namespace itomaki {

void addStoryMap(Workbench &) {}

} // namespace itomaki
