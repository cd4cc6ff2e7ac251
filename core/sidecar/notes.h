#pragma once

#include "core/mod/item.h"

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

/// Lets notes follow their parts, all at once, from where they were in `before`. A null address deletes the note.
void moveNotes(Snapshot &snapshot, const Snapshot &before, const QHash<Address, Address> &moves);

} // namespace itomaki
