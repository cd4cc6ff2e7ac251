#pragma once

#include "core/mod/snapshot.h"
#include "core/schema/prizes.h"

/// What lists and menus offer for a field, and what choosing a prize does.
namespace itomaki {

/// The schema's, or the mod's own cards, endings, events or enemies. A file's value is its path in the snapshot.
Choices choicesFor(const Snapshot &snapshot, const Address &field);

/// Whether the field is an outcome's prize or its extra prize.
bool isPrizeSlot(const Address &field);
/// What that prize could hold there: the usual amounts, or all that the mod has of its kind.
Choices prizeValuesFor(const Snapshot &snapshot, const Address &slot, const PrizeSpec &prize);

/// Gives an outcome a prize, and returns the address of its value. `value` is as in prizeValuesFor(); without one it
/// gets a likely one. An ending goes into the extra slot whichever `slot` is named, and an ending or card that is not
/// in use yet is added.
Result<Address> choosePrize(Snapshot &snapshot, Address slot, const QString &code, const QString &value = {});

/// choosePrize() beside the outcome's others: in place of one of its kind, or else in whichever slot is or can be made
/// free. Fails if there is none.
Result<Address> addPrize(Snapshot &snapshot, const QString &event, int option, bool success, const QString &code,
                         const QString &value);

} // namespace itomaki
