#include "app/safety/safetyfeature.h"

namespace itomaki {

void addSafety(Workbench &) {}

bool saveProject(Workbench &)
{
    return false;
}

void offerRecovery(Workbench &) {}

} // namespace itomaki
