#pragma once

#include "core/project/snapshot.h"

/// A stand-in is text or art that a template or a command has put in for the author to replace. Mods carry no mark of
/// ours, so they are known by their content: `stand-ins.json` has those of every release and language, by their box.
namespace itomaki {

bool isStandIn(const Snapshot &snapshot, const Address &field);
/// Those of one file that a player would meet, in the format's order.
QList<Address> standInsIn(const Snapshot &snapshot, const QString &file);

/// To be called once a field has got another picture than it had in `before`. An enemy's second frame follows the first
/// unless it is the author's own, and a stand-in that nothing uses any more is deleted.
void settleNewPicture(Snapshot &snapshot, const Snapshot &before, const Address &field);

} // namespace itomaki
