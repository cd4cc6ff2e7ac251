#include "core/project/project.h"

#include "core/project/labels.h"
#include "core/project/loading.h"
#include "core/project/references.h"

namespace itomaki {

/// The files before and after, so that no edit needs an inverse of its own.
class Project::Command : public QUndoCommand
{
public:
    Command(Project &project, const QString &title, Address place, const Snapshot &after, Merge merge)
        : QUndoCommand(title)
        , m_project(project)
        , m_place(std::move(place))
        , m_changes(changesBetween(project.snapshot(), after))
        , m_merge(merge)
    {}

    const QList<Change> &changes() const { return m_changes; }

    int id() const override { return m_merge == Merge::Typing && m_changes.size() == 1 ? 1 : -1; }

    bool mergeWith(const QUndoCommand *other) override
    {
        const auto &next = *static_cast<const Command *>(other);
        if (next.m_place != m_place || next.m_changes.first().path() != m_changes.first().path())
            return false;
        m_changes.first().after = next.m_changes.first().after;
        return true;
    }

    void undo() override
    {
        m_project.apply(m_changes, false);
        emit m_project.revisited(m_place);
    }

    void redo() override
    {
        m_project.apply(m_changes, true);
        if (std::exchange(m_done, true))
            emit m_project.revisited(m_place);
    }

private:
    Project &m_project;
    Address m_place;
    QList<Change> m_changes;
    Merge m_merge;
    bool m_done = false;
};

Project::Project(QObject *parent) : QObject(parent) {}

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
    m_history.clear();
    emit opened();
}

bool Project::isModified() const
{
    return !unsavedChanges(m_saved, m_current).isEmpty();
}

void Project::markSaved(const QString &root)
{
    m_current.setRoot(root);
    m_saved = m_current;
    m_savedItemFile = m_itemFile;
    m_history.setClean();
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
    markSaved(copy.root());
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
    apply(changes, true);
}

void Project::reload(const QString &title, const QList<Change> &changes)
{
    if (changes.isEmpty())
        return;
    applyChanges(m_saved, changes);
    edit(title, {}, [&changes](Snapshot &snapshot) { applyChanges(snapshot, changes); });
    emit savedChanged();
}

void Project::edit(const QString &title, const Address &place, const Edit &change, Merge merge)
{
    Snapshot after = m_current;
    change(after);
    auto command = std::make_unique<Command>(*this, title, place, after, merge);
    const QList<Change> changes = command->changes();
    if (changes.isEmpty())
        return;
    m_history.push(command.release());
    noteConversions(changes);
}

void Project::setValue(const Address &field, const QString &value, Merge merge)
{
    // The title ends up in a menu, where a single ampersand would mark a shortcut.
    const QString title = tr("Edit %1").arg(addressLabel(m_current, field).replace('&', "&&"));
    edit(title, field, [&](Snapshot &snapshot) { snapshot.setValue(field, value); }, merge);
}

void Project::apply(const QList<Change> &changes, bool forward)
{
    QStringList paths;
    QStringList documents;
    for (const Change &change : changes) {
        const std::optional<File> &file = forward ? change.after : change.before;
        if (file)
            m_current.put(*file);
        else
            m_current.remove(change.path());
        paths.append(file ? file->path() : change.path());
        if (file && file->isIto())
            documents.append(file->path());
    }
    followItem(changes, forward);

    // A path that was just typed may name a file that was on disk all along.
    for (const File &found : gatherFiles(m_current, documents, m_saved)) {
        m_saved.put(found);
        paths.append(found.path());
    }
    emit changed(paths + fetchLeftBehind(documents));
}

void Project::followItem(const QList<Change> &changes, bool forward)
{
    // A rename replaces the item's file with a new one beside it.
    for (const Change &change : changes) {
        const std::optional<File> &file = forward ? change.after : change.before;
        const bool isNew = !change.before || !change.after;
        if (!m_current.file(m_itemFile) && file && isNew && file->isIto()
            && folderOf(file->path()) == folderOf(m_itemFile))
            m_itemFile = file->path();
    }
    m_itemFile = m_current.file(m_itemFile) ? item().file() : itemsOf(m_current).value(0, item()).file();

    // Source can turn a file into another kind.
    if (Mount mount = m_current.mount(); !mount.place.isEmpty() && item().kind() != Kind::Unknown) {
        mount.place = placeFor(item().document());
        m_current.setMount(mount);
    }
}

QStringList Project::fetchLeftBehind(const QStringList &documents)
{
    QStringList fetched;
    QStringList holders = m_leftBehind.files().isEmpty() ? QStringList() : documents;
    while (!holders.isEmpty()) {
        for (const Reference &reference : referencesIn(m_current, holders.takeLast())) {
            const File *file = m_leftBehind.file(reference.target.wanted);
            if (!file || m_current.file(file->path()) || !reference.target.file.isEmpty())
                continue;
            m_current.put(*file);
            fetched.append(file->path());
            if (file->isIto())
                holders.append(file->path());
        }
    }
    return fetched;
}

void Project::noteConversions(const QList<Change> &changes)
{
    for (const Change &change : changes) {
        if (!change.before || !change.after || !change.after->isIto())
            continue;
        const Document &before = change.before->document();
        const Document &after = change.after->document();
        if (before.encoding() != Encoding::Utf8 && after.encoding() == Encoding::Utf8
            && before.bytes() != after.bytes())
            emit convertedToUtf8(change.path(), before.encoding());
    }
}

} // namespace itomaki
