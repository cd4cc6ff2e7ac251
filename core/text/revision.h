#pragma once

#include "core/mod/changes.h"

namespace itomaki {

/// Options that need a card follow its new name, even from one that the game has too. Unlike the names that typing
/// passes through, the old one is the author's choice.
void applyRevisions(Snapshot &snapshot, const QList<Revision> &revisions);
/// For a snapshot that has been revised already. The options are looked for in `source`, as it was before that.
void applyRevisions(Snapshot &snapshot, const QList<Revision> &revisions, const Snapshot &source);

struct ChangedWords
{
    QList<Span> before;
    QList<Span> after;
};

ChangedWords changedWords(const QString &before, const QString &after);

} // namespace itomaki
