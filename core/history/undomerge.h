#pragma once

#include "core/mod/changes.h"

namespace itomaki {

/// An undo step on its way to files that another program may have changed since it was made.
class UndoMerge
{
public:
    /// With `undoesOutsideWork`, all that the step takes away is newer than what it brings back.
    UndoMerge(Snapshot current, QList<Change> changes, bool undoesOutsideWork);

    /// The files whose newer bytes the step would replace or delete.
    const QStringList &newerFiles() const { return m_newer; }
    /// Returns the changes that are left out for their sake.
    QList<Change> keepNewerFiles();

    /// What the step comes to. It takes away nothing that one of `outsideDocuments` needs.
    QList<Change> changes(const QSet<QString> &outsideDocuments) const;

private:
    bool carryAlong(const File &expected, const File &found);

    Snapshot m_current;
    QList<Change> m_changes;
    QStringList m_newer;
};

} // namespace itomaki
