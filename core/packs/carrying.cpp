#include "core/packs/carrying.h"

#include "core/sidecar/notes.h"
#include "core/sidecar/originals.h"
#include "core/text/speller.h"
#include "core/text/translation.h"

namespace itomaki {
namespace {

Status carryNotes(Snapshot &pack, const Item &source, const Copies &copies)
{
    const Result<QList<Note>> notes = notesOf(source);
    if (!notes)
        return notes.error();
    Status carried = ok();
    for (const Note &note : *notes) {
        if (carried && copies.contains(note.address.file))
            carried = setNote(pack, packFile, note.address.inFile(copies[note.address.file]), note.text);
    }
    return carried;
}

Status carryOriginals(Snapshot &pack, const Item &source, const Copies &copies)
{
    for (const auto &[from, to] : copies.asKeyValueRange()) {
        const Result<std::optional<Original>> found = originalOf(source, from);
        if (!found)
            return found.error();
        const std::optional<Original> &original = *found;
        if (Status kept = original ? keepOriginal(pack, packFile, to, *original) : ok(); !kept)
            return kept;
    }
    return ok();
}

Status carryWords(Snapshot &pack, const Item &source, const Copies & /*copies*/)
{
    const Result<QStringList> words = modWords(source);
    if (!words)
        return words.error();
    return words->isEmpty() ? ok() : addModWords(pack, packFile, *words);
}

Status carryTranslations(Snapshot &pack, const Item &source, const Copies &copies)
{
    for (const QString &language : languagesOf(source)) {
        const Result<Translation> old = Translation::read(source, language);
        Result<Translation> translation = old ? Translation::read({pack, packFile}, language) : old;
        if (!translation)
            return translation.error();
        translation->copyFrom(*old, {pack, packFile}, copies);
        if (Status stored = translation->store(pack, packFile); !stored)
            return stored;
    }
    return ok();
}

} // namespace

Status carrySidecar(Snapshot &pack, const Item &source, const Copies &copies)
{
    const Item owner = source.snapshot().isPack() ? Item(source.snapshot(), packFile) : source;
    for (const auto carry : {carryNotes, carryOriginals, carryWords, carryTranslations}) {
        if (Status carried = carry(pack, owner, copies); !carried)
            return carried;
    }
    return ok();
}

} // namespace itomaki
