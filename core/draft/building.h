#pragma once

#include "core/base/result.h"
#include "core/draft/passage.h"
#include "core/mod/item.h"

namespace itomaki {

/// Where a passage has gone.
struct Landing
{
    Address address;         ///< Null if it only gave structure. Marked as a note if it became one.
    QStringList rules;       ///< What was read from it, as the author sees rules elsewhere.
    std::optional<int> step; ///< That an event hangs on.
};

struct BuiltDraft
{
    Item mystery;            ///< In memory, with the template's art.
    QList<Landing> landings; ///< By passage.
    /// For each thing that has no place in the format, why, and how it begins.
    QStringList leftOver;
    /// In the order of the draft.
    QStringList events;
    QStringList enemies;
};

/// The draft's own, in capitals; empty if it has none.
QString titleOfDraft(const Draft &draft);

/// No word is lost: what has no place becomes a note. What the draft lacks is a stand-in.
BuiltDraft buildDraft(const Draft &draft, const QString &title);

/// As newMod(), to be saved in `folder`.
Result<BuiltDraft> newModFromDraft(const QString &folder, const Draft &draft, const QString &title);

} // namespace itomaki
