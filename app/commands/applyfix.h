#pragma once

#include "app/session/session.h"

class QWidget;

namespace itomaki {

/// The titles of its fixes, and last that of playing the route that shows it, if it has one.
QStringList remediesOf(const Problem &problem);
/// Carries out one of those. A fix is one undo step.
void applyFix(Session &session, QWidget *asker, const Problem &problem, int fix = 0);

} // namespace itomaki
