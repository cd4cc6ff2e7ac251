#include "core/history/history.h"

namespace itomaki {
namespace {

QList<Change> towards(Direction direction, QList<Change> changes)
{
    for (Change &change : changes) {
        if (direction == Direction::Undo)
            std::swap(change.before, change.after);
    }
    return changes;
}

/// The files that the changes replace or delete. One that is only renamed lives on.
QList<File> displacedFiles(const QList<Change> &changes)
{
    QSet<const void *> kept;
    for (const Change &change : changes) {
        if (change.after)
            kept.insert(change.after->contentId());
    }
    QList<File> displaced;
    for (const Change &change : changes) {
        if (change.before && !kept.contains(change.before->contentId()))
            displaced.append(*change.before);
    }
    return displaced;
}

/// A decoded picture takes fifty times the room of its file, and every stroke leaves one behind.
void forgetDisplacedPictures(const QList<Change> &changes)
{
    for (const File &file : displacedFiles(changes))
        file.forgetPicture();
}

} // namespace

const UndoEntry *History::next(Direction direction) const
{
    const QList<UndoEntry> &entries = direction == Direction::Undo ? m_done : m_undone;
    return entries.isEmpty() ? nullptr : &entries.last();
}

void History::push(const UndoEntry &entry)
{
    m_undone.clear();
    m_done.append(entry);
    weighLatest();
}

void History::extend(const QList<Change> &changes)
{
    QList<Change> &joined = m_done.last().changes;
    for (const Change &change : changes) {
        const auto earlier = std::ranges::find(joined, pathKey(change.path()),
                                               [](const Change &other) { return pathKey(other.path()); });
        if (earlier == joined.end())
            joined.append(change);
        else if (earlier->before || change.after)
            earlier->after = change.after;
        else
            joined.erase(earlier);
    }
    weighLatest();
}

void History::weighLatest()
{
    constexpr qint64 bytesPerChange = 1024;
    UndoEntry &latest = m_done.last();
    latest.weight = latest.changes.size() * bytesPerChange;
    for (const File &file : displacedFiles(latest.changes))
        latest.weight += file.weight();
    forgetDisplacedPictures(latest.changes);

    qint64 weight = 0;
    for (const UndoEntry &entry : std::as_const(m_done))
        weight += entry.weight;
    while (weight > m_budget && m_done.size() > 1)
        weight -= m_done.takeFirst().weight;
}

void History::pushFromOutside(const QString &title, const QList<Change> &changes)
{
    if (m_done.isEmpty() || !m_done.last().fromOutside)
        m_done.append(UndoEntry{.fromOutside = true});
    m_done.last().title = title;
    extend(changes);
}

QList<Change> History::changesTowards(Direction direction) const
{
    return towards(direction, next(direction)->changes);
}

void History::pass(Direction direction, const QList<Change> &made)
{
    const bool undoing = direction == Direction::Undo;
    UndoEntry entry = (undoing ? m_done : m_undone).takeLast();
    entry.changes = towards(direction, made);
    forgetDisplacedPictures(made);
    if (!made.isEmpty())
        (undoing ? m_undone : m_done).append(entry);
}

} // namespace itomaki
