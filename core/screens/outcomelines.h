#pragma once

#include "core/mod/event.h"

namespace itomaki {

/// What the game adds to an outcome's text, in the same box. Each is one line, or empty.
struct OutcomeLines
{
    QString test;   ///< Above it: the test and its result.
    QString prizes; ///< Below it.
};

OutcomeLines outcomeLines(const Snapshot &snapshot, const QString &file, int option, bool success);
/// How many of them are not empty.
int outcomeLineCount(const Snapshot &snapshot, const QString &file, int option, bool success);

/// Such as `(+INJURY)`, for a prize that the format has.
QString prizeLine(const Snapshot &snapshot, const Prize &prize);

} // namespace itomaki
