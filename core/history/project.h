#pragma once

#include "core/base/progress.h"
#include "core/edits/cardrenames.h"
#include "core/history/history.h"
#include "core/history/typing.h"
#include "core/mod/item.h"

#include <QObject>
#include <QScopedValueRollback>

namespace itomaki {

/// What to do where undo or redo would put older bytes over another program's.
enum class Newer { Replace, Keep, Cancel };
using AskAboutNewer = std::function<Newer(const QStringList &files)>;

/// The mod that is being edited. Every change goes through edit() into the one undo history, and
/// comes back out as changed().
class Project : public QObject
{
    Q_OBJECT

public:
    /// Typing joins the undo step before it, as TypingRun decides.
    enum class Merge { Never, Typing };
    using Edit = std::function<void(Snapshot &)>;

    struct Retyped
    {
        QString before;
        QString after;
    };

    using QObject::QObject;

    /// Replaces the mod and forgets the history. A null item closes it.
    void open(const Item &item);
    /// Opens a mod that is nowhere on disk, and so counts as modified from the start.
    void openUnsaved(const Item &item);
    bool isOpen() const { return !m_itemFile.isEmpty(); }

    const Snapshot &snapshot() const { return m_current; }
    /// The files as they were last read or written.
    const Snapshot &saved() const { return m_saved; }
    /// What the author opened, under the name that it has now and under the one that it has on disk.
    Item item() const { return {m_current, m_itemFile}; }
    Item savedItem() const { return {m_saved, m_savedItemFile}; }
    /// Whether the editor holds anything that the disk does not.
    bool isModified() const;

    /// To be called once that copy of snapshot() has been written to its folder.
    void markSaved(const Snapshot &written);
    /// To be called once `copy` has been written elsewhere. Work goes on there, with the same history.
    void markSavedAs(const Snapshot &copy);

    /// Three ways to take in what another program did to the disk: leaving snapshot() as it is, changing it
    /// without a trace in the history, and changing it as an undo step that leaves redo possible.
    void markOnDisk(const QList<Change> &changes);
    void adopt(const QList<Change> &changes);
    /// `following` are changes of our own that belong to the same step.
    void reload(const QString &title, const QList<Change> &changes, const QList<Change> &following = {});
    /// Makes the undo step of reload() for work that the other program saved somewhere else.
    void bringIn(const QString &title, const QList<Change> &changes);
    void setVanished(bool vanished);
    bool isVanished() const { return m_vanished; }

    /// Makes one undo step of whatever `change` does to the snapshot, and returns what that returns. After a failed
    /// Result nothing has changed. Undo and redo show `address`. The title is plain text.
    template <typename Change>
    auto edit(const QString &title, const Address &address, Change change, Merge merge = Merge::Never)
    {
        Snapshot after = m_current;
        const EditUnderWay underWay(*this);
        auto result = resultOf(change, after);
        if (result)
            m_cardRenames.interrupt();
        const bool isRefused = result && !record(title, address, after, typedIn(address, after, merge));
        using Value = std::invoke_result_t<Change, Snapshot &>;
        if constexpr (isResult<Value>)
            return isRefused ? Value(cancelled()) : result;
        else if constexpr (!std::is_void_v<Value>)
            return Value(*result);
    }
    /// An edit() for a keystroke in a text that no `.ito` holds, such as a note. Changes nothing if it fails.
    Status type(const QString &title, const Address &address, const Retyped &text,
                const std::function<Status(Snapshot &)> &change);
    /// As enterValue() does.
    void setValue(const Address &field, const QString &value, Merge merge = Merge::Never);

    /// While the mod is locked, an edit that would change more than its sidecar is cancelled, and refused() tells so.
    void setLocked(bool locked) { m_locked = locked; }
    /// Whether it is not locked. If it is, refused() tells so.
    bool mayChangeMod();
    /// No edit is refused in this scope, in which the author converts or replaces the mod's files on purpose.
    [[nodiscard]] QScopedValueRollback<bool> unlocked() { return QScopedValueRollback(m_unlocked, true); }

    const History &history() const { return m_history; }
    /// Without `ask`, these stop short of another program's work.
    void undo(const AskAboutNewer &ask = {}) { walk(Direction::Undo, ask); }
    void redo(const AskAboutNewer &ask = {}) { walk(Direction::Redo, ask); }

signals:
    void opened();
    /// With the paths of the files that are new, gone or different.
    void changed(const QStringList &files);
    void refused();
    void savedChanged();
    void historyChanged();
    /// Undo or redo has changed something there. The caret is behind that in the value, or -1.
    void revisited(const itomaki::Address &address, int caret);
    /// An edit is cancelled, because it would convert that file from an encoding that is only a guess.
    void conversionRefused(const QString &file);

private:
    /// Neither a change nor a slot of changed() may begin another edit: one of the two would be lost.
    class EditUnderWay
    {
    public:
        explicit EditUnderWay(Project &project) : m_editing(project.m_editing)
        {
            Q_ASSERT(!m_editing);
            m_editing = true;
        }
        ~EditUnderWay() { m_editing = false; }
        Q_DISABLE_COPY_MOVE(EditUnderWay)

    private:
        bool &m_editing;
    };

    void start(Snapshot saved, const Item &item);
    bool record(const QString &title, const Address &address, const Snapshot &after,
                const std::optional<Retyped> &typed);
    std::optional<Retyped> typedIn(const Address &address, const Snapshot &after, Merge merge) const;
    void walk(Direction direction, const AskAboutNewer &ask);
    void noteOutsideWork(const QList<Change> &changes);
    void apply(const QList<Change> &changes);
    void followItem(const QList<Change> &changes);
    QList<Change> withWhatTheyNeed(const QList<Change> &changes) const;
    bool mayMake(const QList<Change> &changes);

    QString m_itemFile;
    QString m_savedItemFile;
    Snapshot m_saved;
    Snapshot m_current;
    Snapshot m_leftBehind; ///< Files that Save As had no reason to take, but that undo may refer to again.
    bool m_vanished = false;
    bool m_editing = false;
    bool m_locked = false;
    bool m_unlocked = false;
    History m_history;
    QSet<QString> m_outsideDocuments; ///< What these refer to, the history does not know.
    TypingRun m_typing;
    CardRenames m_cardRenames;
};

} // namespace itomaki
