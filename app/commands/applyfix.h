#pragma once

#include "app/session/session.h"
#include "core/base/progress.h"
#include "core/schema/gametext.h"

class QWidget;

namespace itomaki {

/// checkItem() and the author's notes. Where the command line has to guess, a fix opens a dialog.
Problems checkForEditor(const Item &item, const QString &language, const Progress &progress, const GameText &game);

/// The titles of its fixes, and last that of playing the route that shows it, if it has one.
QStringList remediesOf(const Problem &problem);
/// Carries out one of those. A fix is one undo step.
void applyFix(Session &session, QWidget *asker, const Problem &problem, int fix = 0);

} // namespace itomaki
