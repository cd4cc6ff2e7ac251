#pragma once

#include "core/mod/item.h"
#include "core/sidecar/moves.h"

/// The author's private notes, one to a part. They are kept in the sidecar.
namespace itomaki {

constexpr QLatin1String notesFileName("notes.json");

struct Note
{
    Address address; ///< The part, marked as a note.
    QString text;
};

/// The address of the note on the part that holds an address.
Address noteOn(const Snapshot &snapshot, const Address &address);

/// Notes whose part another program has taken away come with the note on the item itself.
Result<QList<Note>> notesOf(const Item &item);
/// Empty if there is none, or the notes cannot be read.
QString noteText(const Item &item, const Address &address);
/// An empty text removes the note.
Status setNote(Snapshot &snapshot, const QString &itemFile, const Address &address, const QString &text);

/// For followMoves() and carryAlong(). A note goes with a part that the author removes.
Status moveNotes(Snapshot &snapshot, const QString &itemFile, const Item &old, const Moves &moves);
Status carryNotes(Snapshot &snapshot, const QString &itemFile, const Item &source, const Moves &copies);

} // namespace itomaki
