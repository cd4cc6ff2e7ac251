#include "core/sidecar/notes.h"

#include "core/base/tr.h"
#include "core/mod/parts.h"
#include "core/mod/sidecarfiles.h"
#include "core/sidecar/fieldids.h"

#include <QDir>
#include <QJsonObject>

namespace itomaki {
namespace {

/// Texts by the ids of their parts.
Result<QJsonObject> readNotes(const Item &item)
{
    Result<QJsonObject> notes = readSidecarJson(item, notesFileName);
    if (!notes
        || std::all_of(notes->constBegin(), notes->constEnd(), [](const QJsonValue &note) { return note.isString(); }))
        return notes;
    return Error{Tr::tr("%1 cannot be read: %2. Mend or delete that file.")
                     .arg(QDir::toNativeSeparators(item.sidecar() + '/' + notesFileName),
                          Tr::tr("it holds something other than texts"))};
}

Address addressOfNote(const Item &item, const QString &id)
{
    const Address part = FieldIds(item).addressOf(id);
    return noteOn(item.snapshot(), part.isNull() ? Address{item.file()} : part);
}

} // namespace

Address noteOn(const Snapshot &snapshot, const Address &address)
{
    Address note = partOf(snapshot, address);
    note.isNote = true;
    return note;
}

Result<QList<Note>> notesOf(const Item &item)
{
    const Result<QJsonObject> stored = readNotes(item);
    if (!stored)
        return stored.error();
    QList<Note> notes;
    QHash<Address, qsizetype> indices;
    for (auto note = stored->begin(); note != stored->end(); ++note) {
        const Address address = addressOfNote(item, note.key());
        if (indices.contains(address)) {
            notes[indices[address]].text += "\n\n" + note->toString();
        } else {
            indices.insert(address, notes.size());
            notes.append({address, note->toString()});
        }
    }
    return notes;
}

QString noteText(const Item &item, const Address &address)
{
    const Result<QList<Note>> notes = notesOf(item);
    if (!notes)
        return {};
    const auto note = std::ranges::find(*notes, noteOn(item.snapshot(), address), &Note::address);
    return note == notes->end() ? QString() : note->text;
}

Status setNote(Snapshot &snapshot, const QString &itemFile, const Address &address, const QString &text)
{
    const Item item(snapshot, itemFile);
    Result<QJsonObject> notes = readNotes(item);
    if (!notes)
        return notes.error();
    const Address wanted = noteOn(snapshot, address);
    for (const QString &id : notes->keys()) {
        if (addressOfNote(item, id) == wanted)
            notes->remove(id);
    }
    if (!text.isEmpty())
        notes->insert(FieldIds(item).idOf(wanted), text);
    return writeSidecarJson(snapshot, itemFile, notesFileName, *notes);
}

Status moveNotes(Snapshot &snapshot, const QString &itemFile, const Item &old, const Moves &moves)
{
    const Result<QJsonObject> notes = readNotes(old);
    if (!notes)
        return notes.error();
    const FieldIds oldIds(old);
    const FieldIds ids({snapshot, itemFile});
    QJsonObject moved;
    for (auto note = notes->begin(); note != notes->end(); ++note) {
        const Address part = oldIds.addressOf(note.key());
        Address now = moves.after(part);
        if (now.isNull() && moves.isFromOutside)
            now = noteOn(snapshot, {itemFile});
        if (now.isNull() && !part.isNull())
            continue;
        const QString id = part.isNull() ? note.key() : ids.idOf(now);
        moved[id] = moved.contains(id) ? moved[id].toString() + "\n\n" + note->toString() : note->toString();
    }
    return moved == *notes ? ok() : writeSidecarJson(snapshot, itemFile, notesFileName, moved);
}

Status carryNotes(Snapshot &snapshot, const QString &itemFile, const Item &source, const Moves &copies)
{
    const Result<QList<Note>> notes = notesOf(source);
    if (!notes)
        return notes.error();
    for (const Note &note : *notes) {
        const std::optional<Address> copy = copies.find(note.address);
        if (Status kept = copy ? setNote(snapshot, itemFile, *copy, note.text) : ok(); !kept)
            return kept;
    }
    return ok();
}

} // namespace itomaki
