#pragma once

#include "core/mod/snapshot.h"
#include "core/screens/regions.h"

namespace itomaki {

/// Moves what overflows an intro or ending page onto the following pages, breaking at sentence ends.
/// Returns false, and changes nothing, if the field is no page, fits already, or the pages cannot hold it all.
bool flowText(Snapshot &snapshot, const Address &page);

/// Takes as much off the start of a value as fits the box, up to the end of a sentence if it can.
QString takePage(QString &text, const Region &box);

/// Makes two chained events of one, and returns the path of the second, which gets the options. The game shows an
/// outcome between any two events, so the text is shared out over three screens.
Result<QString> splitEvent(Snapshot &snapshot, const QString &event);

} // namespace itomaki
