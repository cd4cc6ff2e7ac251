#pragma once

#include "core/mod/snapshot.h"

/// Linking the parts of a story. A link starts at a socket, which is a step's forced event or an outcome's prize, and
/// leads to a part as partOf() gives it.
namespace itomaki {

/// Fails, with the reason, where the game has no way to link the two.
Status checkLink(const Snapshot &snapshot, const Address &socket, const Address &part);
/// Whether a link from there can lead to a file of that kind.
bool leadsToKind(const Address &socket, Kind kind);

/// What stands where a link would go.
struct Displaced
{
    QString label;
    bool canBeKept = false; ///< As the outcome's extra prize.
};

std::optional<Displaced> displacedBy(const Snapshot &snapshot, const Address &socket, const Address &part);
/// Replaces what stands there, unless that is to be kept and can be. An ending that is not in use yet is added.
Status linkPart(Snapshot &snapshot, const Address &socket, const Address &part, bool keepsPrize = false);
/// Empties a field that holds a link or an ending, with the prize that it belongs to.
void removeLink(Snapshot &snapshot, const Address &link);
/// The fields that lead to an event or enemy.
QList<Address> linksTo(const Snapshot &snapshot, const QString &file);
/// The sockets of an event's outcomes that can happen, from its first option to its last.
QList<Address> socketsOf(const Snapshot &snapshot, const QString &event);
/// The socket of the step or outcome that a field belongs to; null if it belongs to neither.
Address socketOf(const Address &field);

} // namespace itomaki
