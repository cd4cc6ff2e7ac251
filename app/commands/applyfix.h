#pragma once

#include "app/session/session.h"
#include "core/base/progress.h"
#include "core/schema/gametext.h"

class QWidget;

namespace itomaki {

/// checkItem() and the author's notes. Where the command line has to guess, a fix opens a dialog.
Problems checkForEditor(const Item &item, const QString &language, const Progress &progress, const GameText &game);

/// Applies one of a problem's fixes as one undo step.
void applyFix(Session &session, QWidget *asker, const Problem &problem, int fix = 0);

} // namespace itomaki
