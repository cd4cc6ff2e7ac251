#pragma once

#include "core/project/changes.h"
#include "core/project/item.h"

#include <QObject>
#include <QUndoStack>

#include <functional>

namespace itomaki {

/// The mod that is being edited. Every change goes through edit() into the one undo history, and
/// comes back out as changed().
class Project : public QObject
{
    Q_OBJECT

public:
    /// Typing joins the undo step before it, if that was typing at the same place.
    enum class Merge { Never, Typing };
    using Edit = std::function<void(Snapshot &)>;

    explicit Project(QObject *parent = nullptr);

    /// Replaces the mod and forgets the history. A null item closes it.
    void open(const Item &item);
    /// The same for a mod that is nowhere on disk, and so counts as modified from the start.
    void openUnsaved(const Item &item);
    bool isOpen() const { return !m_itemFile.isEmpty(); }
    /// What the author opened, under the name that it has now and under the one that it has on disk.
    Item item() const { return {m_current, m_itemFile}; }
    Item savedItem() const { return {m_saved, m_savedItemFile}; }

    const Snapshot &snapshot() const { return m_current; }
    /// The files as they were last read or written.
    const Snapshot &saved() const { return m_saved; }
    bool isModified() const;
    /// To be called once snapshot() has been written, to its own folder or to a new `root`.
    void markSaved(const QString &root);
    /// To be called once `copy` has been written elsewhere. Work goes on there, with the same history.
    void markSavedAs(const Snapshot &copy);

    /// These take in what another program did to the disk: leaving snapshot() as it is, changing it
    /// without a trace in the history, and changing it as one undo step.
    void markOnDisk(const QList<Change> &changes);
    void adopt(const QList<Change> &changes);
    void reload(const QString &title, const QList<Change> &changes);

    QUndoStack *history() { return &m_history; }

    /// Makes one undo step of whatever `change` does to the snapshot; undo and redo then show `place`.
    void edit(const QString &title, const Address &place, const Edit &change, Merge merge = Merge::Never);
    void setValue(const Address &field, const QString &value, Merge merge = Merge::Never);

signals:
    void opened();
    /// With the paths of the files that are new, gone or different.
    void changed(const QStringList &files);
    void savedChanged();
    /// Undo or redo has changed something there.
    void revisited(const itomaki::Address &place);
    void convertedToUtf8(const QString &file, itomaki::Encoding from);

private:
    class Command;

    void start(Snapshot saved, const Item &item);
    void apply(const QList<Change> &changes, bool forward);
    void followItem(const QList<Change> &changes, bool forward);
    QStringList fetchLeftBehind(const QStringList &documents);
    void noteConversions(const QList<Change> &changes);

    QString m_itemFile;
    QString m_savedItemFile;
    Snapshot m_saved;
    Snapshot m_current;
    Snapshot m_leftBehind; ///< Files that Save As had no reason to take, but that undo may refer to again.
    QUndoStack m_history;
};

} // namespace itomaki
