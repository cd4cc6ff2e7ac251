#pragma once

#include "core/mod/changes.h"

namespace itomaki {

enum class Direction { Undo, Redo };

/// The files before and after, so that no edit needs an inverse of its own.
struct UndoEntry
{
    QString title;
    Address address;
    QList<Change> changes;
    bool fromOutside = false; ///< It took in another program's work.
    qint64 weight = 0;        ///< The memory that the history needs for it.
};

/// The steps that can be undone and redone. Not a QUndoStack, since another program's work has to get in
/// without costing the author what could be redone.
class History
{
public:
    /// The oldest steps fall away once all take more than `budget` bytes. The latest always stays.
    explicit History(qint64 budget = limits::historyBytes) : m_budget(budget) {}

    int count() const { return int(m_done.size() + m_undone.size()); }
    /// The step that going that way would take; null if there is none.
    const UndoEntry *next(Direction direction) const;

    /// Drops all that could be redone.
    void push(const UndoEntry &entry);
    /// Makes the changes a part of the latest step.
    void extend(const QList<Change> &changes);
    /// Keeps all that could be redone. Such steps in a row are one.
    void pushFromOutside(const QString &title, const QList<Change> &changes);

    /// The next step's changes, from what the files should be now to what they are to become.
    QList<Change> changesTowards(Direction direction) const;
    /// Passes the next step, which from now on stands for the changes that were really made.
    void pass(Direction direction, const QList<Change> &made);
    /// Makes a step the next that can be redone.
    void putOff(const UndoEntry &entry) { m_undone.append(entry); }

private:
    void weighLatest();

    qint64 m_budget;
    QList<UndoEntry> m_done;
    QList<UndoEntry> m_undone;
};

} // namespace itomaki
