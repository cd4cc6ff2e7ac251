#pragma once

#include "core/mod/snapshot.h"

/// A stand-in is text or art that a template or a command has put in for the author to replace. Mods carry no mark of
/// ours, so they are known by their content: `stand-ins.json` has those of every release and language, by their box.
namespace itomaki {

bool isStandIn(const Snapshot &snapshot, const Address &field);
/// The stand-ins of one file that a player would meet, in the format's order.
QList<Address> standInsIn(const Snapshot &snapshot, const QString &file);

/// Puts a file's stand-ins into the language of the interface.
void translateStandIns(Snapshot &snapshot, const QString &file);

/// False for null.
bool isStandInPicture(const File *file);

} // namespace itomaki
