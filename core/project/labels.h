#pragma once

#include "core/project/event.h"

/// The names by which the author knows things, in place of keys, codes and paths. All are plain text.
namespace itomaki {

/// The title inside an `.ito`, else the file's name.
QString fileTitle(const Snapshot &snapshot, const QString &file);

/// "Card A: DAMP" and "Ending B: HUNG TO DRY"; without the title where there is none.
QString cardTitle(const Snapshot &snapshot, int card);
QString endingTitle(const Snapshot &snapshot, int ending);

/// "Reason -1", "Grant card: DAMP", "Start a fight: THE WRUNG ONE".
QString prizeLabel(const Snapshot &snapshot, const Prize &prize);

/// "Step 3 › Text", "WARD C › Option A › Success › Prize".
QString addressLabel(const Snapshot &snapshot, const Address &address);

/// A value on one line, with its line breaks as spaces.
QString oneLine(QString value);

} // namespace itomaki
