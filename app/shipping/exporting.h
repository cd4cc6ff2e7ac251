#pragma once

#include "app/session/workbench.h"
#include "app/shipping/sharedialog.h"
#include "app/work/modaltask.h"
#include "core/shipping/delivery.h"

namespace itomaki {

/// Asks before it replaces or removes anything.
bool deliverAsking(const ModalTask &task, const Delivery &plan);

/// Shows the Share dialog, and does what it says.
void shareMod(Workbench &bench, Destination proposed);

} // namespace itomaki
