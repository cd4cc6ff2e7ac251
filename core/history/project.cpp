#include "core/history/project.h"

#include "core/disk/loading.h"
#include "core/edits/formedits.h"
#include "core/history/undomerge.h"
#include "core/mod/labels.h"
#include "core/mod/sidecarfiles.h"
#include "core/mod/sidecarname.h"

namespace itomaki {

namespace {

/// Undo never forgets a release or a snapshot. Those of a mod that was copied into a pack are files like any other.
QList<Change> undoable(QList<Change> changes, bool isPack)
{
    changes.removeIf([isPack](const Change &change) {
        return isInHistory(change.path()) && (!isPack || change.path().startsWith(sidecarName));
    });
    return changes;
}

QStringList documentsAmong(const QList<Change> &changes)
{
    QStringList documents;
    for (const Change &change : changes) {
        if (change.after && change.after->isIto())
            documents.append(change.path());
    }
    return documents;
}

} // namespace

void Project::open(const Item &item)
{
    start(item.snapshot(), item);
}

void Project::openUnsaved(const Item &item)
{
    start(Snapshot(item.snapshot().mount()), item);
}

void Project::start(Snapshot saved, const Item &item)
{
    m_saved = std::move(saved);
    m_current = item.snapshot();
    m_savedItemFile = m_itemFile = item.file();
    m_leftBehind = {};
    m_vanished = false;
    m_history = History();
    m_outsideDocuments.clear();
    m_typing = {};
    m_cardRenames = {};
    emit opened();
    emit historyChanged();
}

bool Project::isModified() const
{
    return m_vanished || !unsavedChanges(m_saved, m_current).isEmpty();
}

void Project::markSaved(const Snapshot &written)
{
    m_saved = written;
    m_savedItemFile = m_itemFile;
    m_vanished = false;
    m_typing.end();
    emit savedChanged();
}

void Project::markSavedAs(const Snapshot &copy)
{
    QStringList paths;
    for (const Change &change : changesBetween(m_current, copy)) {
        paths.append(change.path());
        if (!change.after)
            m_leftBehind.put(*change.before);
    }
    m_current = copy;
    markSaved(copy);
    if (!paths.isEmpty())
        emit changed(paths);
}

void Project::markOnDisk(const QList<Change> &changes)
{
    if (changes.isEmpty())
        return;
    applyChanges(m_saved, changes);
    emit savedChanged();
}

void Project::adopt(const QList<Change> &changes)
{
    if (changes.isEmpty())
        return;
    applyChanges(m_saved, changes);
    noteOutsideWork(changes);
    apply(withWhatTheyNeed(changes));
}

void Project::reload(const QString &title, const QList<Change> &changes, const QList<Change> &following)
{
    if (changes.isEmpty())
        return;
    applyChanges(m_saved, changes);
    bringIn(title, changes + following);
    emit savedChanged();
}

void Project::bringIn(const QString &title, const QList<Change> &changes)
{
    const QList<Change> made = withWhatTheyNeed(changes);
    if (made.isEmpty())
        return;
    if (const QList<Change> step = undoable(made, m_current.isPack()); !step.isEmpty())
        m_history.pushFromOutside(title, step);
    noteOutsideWork(made);
    apply(made);
    emit historyChanged();
}

bool Project::mayChangeMod()
{
    if (m_locked)
        emit refused();
    return !m_locked;
}

void Project::setVanished(bool vanished)
{
    if (std::exchange(m_vanished, vanished) != vanished)
        emit savedChanged();
}

void Project::setValue(const Address &field, const QString &value, Merge merge)
{
    const EditUnderWay underWay(*this);
    Snapshot after = m_current;
    enterValue(after, m_saved, field, value, m_cardRenames);
    record(tr("Edit %1").arg(addressLabel(m_current, field)), field, after, typedIn(field, after, merge));
}

Status Project::type(const QString &title, const Address &address, const Retyped &text,
                     const std::function<Status(Snapshot &)> &change)
{
    const EditUnderWay underWay(*this);
    Snapshot after = m_current;
    Status changed = change(after);
    if (changed)
        record(title, address, after, text);
    return changed;
}

std::optional<Project::Retyped> Project::typedIn(const Address &address, const Snapshot &after, Merge merge) const
{
    if (merge == Merge::Never)
        return std::nullopt;
    if (m_current.value(address) != after.value(address))
        return Retyped{m_current.value(address), after.value(address)};
    // Source also edits what lies between the values.
    return Retyped{m_current.document(address.file).text(), after.document(address.file).text()};
}

bool Project::record(const QString &title, const Address &address, const Snapshot &after,
                     const std::optional<Retyped> &typed)
{
    const QList<Change> changes = changesBetween(m_current, after);
    if (changes.isEmpty())
        return true;
    if (!m_unlocked && !mayMake(changes))
        return false;
    if (!typed)
        m_typing.end();
    if (typed && m_typing.continuesWith(address, typed->before, typed->after))
        m_history.extend(changes);
    else if (const QList<Change> step = undoable(changes, m_current.isPack()); !step.isEmpty())
        m_history.push({title, address, step});
    apply(changes);
    emit historyChanged();
    m_typing.restartClock();
    return true;
}

void Project::walk(Direction direction, const AskAboutNewer &ask)
{
    Q_ASSERT(!m_editing);
    m_typing.end();
    m_cardRenames.interrupt();
    // A step of which nothing is left falls away, and the one beyond it is taken.
    for (bool done = false; !done && m_history.next(direction);) {
        const UndoEntry entry = *m_history.next(direction);
        UndoMerge merge(m_current, m_history.changesTowards(direction),
                        entry.fromOutside && direction == Direction::Undo);
        Newer answer = Newer::Replace;
        if (!merge.newerFiles().isEmpty())
            answer = ask ? ask(merge.newerFiles()) : Newer::Cancel;
        if (answer == Newer::Cancel)
            return;
        const QList<Change> leftOut = answer == Newer::Keep ? merge.keepNewerFiles() : QList<Change>();

        const QList<Change> changes = merge.changes(m_outsideDocuments);
        m_history.pass(direction, changes);
        // What could be redone may exist nowhere else.
        const bool putOff = direction == Direction::Redo && !leftOut.isEmpty();
        if (putOff)
            m_history.putOff({entry.title, entry.address, leftOut, entry.fromOutside});
        done = putOff || !changes.isEmpty();
        emit historyChanged();
        if (changes.isEmpty())
            continue;
        const QString before = entry.address.key.isEmpty() ? QString() : m_current.value(entry.address);
        apply(changes);
        const QString after = entry.address.key.isEmpty() ? QString() : m_current.value(entry.address);
        emit revisited(entry.address, before == after ? -1 : caretAfter(before, after));
    }
}

void Project::noteOutsideWork(const QList<Change> &changes)
{
    m_typing.end();
    m_cardRenames.interrupt();
    for (const QString &document : documentsAmong(changes))
        m_outsideDocuments.insert(pathKey(document));
}

// Another program's text may refer to a file that is deleted or renamed here, and still on disk.
QList<Change> Project::withWhatTheyNeed(const QList<Change> &changes) const
{
    Snapshot after = m_current;
    applyChanges(after, changes);
    fetchMissing(after, m_saved, documentsAmong(changes));
    return changesBetween(m_current, after);
}

void Project::apply(const QList<Change> &changes)
{
    QStringList paths;
    for (const Change &change : changes)
        paths.append(change.path());
    const QStringList documents = documentsAmong(changes);
    const QString sidecar = item().sidecar();
    applyChanges(m_current, changes);
    followItem(changes);
    paths += moveRestOfSidecar(m_current, sidecar, item().sidecar());

    // A path that was just typed may name a file that was on disk all along.
    for (const File &found : gatherFiles(m_current, documents, m_saved)) {
        m_saved.put(found);
        paths.append(found.path());
    }
    emit changed(paths + fetchMissing(m_current, m_leftBehind, documents));
}

void Project::followItem(const QList<Change> &changes)
{
    if (m_current.isPack())
        return;
    // A rename replaces the item's file with a new one beside it.
    for (const Change &change : changes) {
        if (!m_current.file(m_itemFile) && !change.before && change.after->isIto()
            && folderOf(change.path()) == folderOf(m_itemFile))
            m_itemFile = change.path();
    }
    m_itemFile = m_current.file(m_itemFile) ? item().file() : itemsOf(m_current).value(0, item()).file();

    // Source can turn a file into another kind.
    if (Mount mount = m_current.mount(); !mount.kindFolder.isEmpty() && item().kind() != Kind::Unknown) {
        mount.kindFolder = kindFolderFor(item().document());
        m_current.setMount(mount);
    }
}

bool Project::mayMake(const QList<Change> &changes)
{
    if (!std::ranges::all_of(changes, isInSidecar, &Change::path) && !mayChangeMod())
        return false;
    for (const Change &change : changes) {
        if (!change.before || !change.after || !change.after->isIto())
            continue;
        const Encoding before = change.before->document().encoding();
        if (before != Encoding::Utf8 && !isUtf16(before) && change.after->document().encoding() == Encoding::Utf8) {
            emit conversionRefused(change.path());
            return false;
        }
    }
    return true;
}

} // namespace itomaki
