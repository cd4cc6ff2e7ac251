#include "core/history/undomerge.h"

#include "core/mod/paths.h"
#include "core/mod/references.h"
#include "core/mod/sidecarname.h"

namespace itomaki {

UndoMerge::UndoMerge(Snapshot current, QList<Change> changes, bool undoesOutsideWork)
    : m_current(std::move(current))
    , m_changes(std::move(changes))
{
    for (const Change &change : QList(m_changes)) {
        const File *found = m_current.file(change.path());
        if (!found || (change.after && found->hasSameBytes(*change.after)))
            continue;
        const bool expected = change.before && found->hasSameBytes(*change.before);
        if (expected ? undoesOutsideWork : !(change.before && carryAlong(*change.before, *found)))
            m_newer.append(found->path());
    }
}

QList<Change> UndoMerge::keepNewerFiles()
{
    QList<Change> leftOut;
    for (const Change &change : std::exchange(m_changes, {}))
        (m_newer.contains(change.path(), Qt::CaseInsensitive) ? leftOut : m_changes).append(change);
    return leftOut;
}

QList<Change> UndoMerge::changes(const QSet<QString> &outsideDocuments) const
{
    Snapshot result = m_current;
    QSet<QString> holders = outsideDocuments;
    QStringList removals;
    for (const Change &change : m_changes) {
        holders.remove(pathKey(change.path()));
        if (change.after)
            result.put(*change.after);
        else
            removals.append(change.path());
    }

    QSet<QString> needed;
    for (const QString &holder : removals.isEmpty() ? QSet<QString>() : holders) {
        for (const QString &file : referencesOf(result).filesFrom(holder))
            needed.insert(pathKey(file));
    }
    for (const QString &path : std::as_const(removals)) {
        if (!needed.contains(pathKey(path)))
            result.remove(path);
    }
    return changesBetween(m_current, result);
}

// Where the step only moves a picture or the like, the newer bytes simply move instead.
bool UndoMerge::carryAlong(const File &expected, const File &found)
{
    // A file of the sidecar may be written anew as it moves with its mod.
    const auto isArrival = [&expected](const Change &change) {
        const bool isSameOfSidecar = !change.before && isInSidecar(expected.path()) && isInSidecar(change.path())
            && nameOf(change.path()) == nameOf(expected.path());
        return change.after && (change.after->sharesContent(expected) || isSameOfSidecar);
    };
    const auto arrival = std::ranges::find_if(m_changes, isArrival);
    if (found.isIto() || arrival == m_changes.end())
        return false;
    arrival->after = found.movedTo(arrival->path());
    return true;
}

} // namespace itomaki
