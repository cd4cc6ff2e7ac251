#pragma once

#include "core/base/progress.h"
#include "core/checks/problem.h"
#include "core/mod/item.h"
#include "core/schema/gametext.h"

namespace itomaki {

class Speller;
class Translation;

/// Every problem of the item and of all that it owns, by file and line. Safe on any thread.
Problems checkItem(const Item &item, const Progress &progress = {}, const GameText &game = {});

/// A note for each misspelt word of the script.
Problems checkSpelling(const Item &item, const Speller &speller);
/// What overflows its box or lacks a glyph in that language. There are no fixes, which would change the source.
Problems checkTranslation(const Item &item, const Translation &translation);
/// Whether it is of a kind that checkTranslation() finds.
bool isAboutWording(const Problem &problem);
/// The item's own `problems` as its translator meets them: without fixes, with the translation's in place of those of
/// the texts that it replaces, and with the texts that need work as the to-dos.
Problems inTranslation(Problems problems, const Item &item, const Translation &translation);
/// The author's own notes, to be listed with the stand-ins.
Problems notesAsToDos(const Item &item);

struct SafeFixes
{
    Snapshot fixed;
    Problems cleared;
};

/// Applies the safe fixes until none is left, or it is cancelled.
SafeFixes applySafeFixes(const Item &item, const GameText &game = {}, const Progress &progress = {});

} // namespace itomaki
