#pragma once

#include "core/history/project.h"

#include <QDateTime>
#include <QLockFile>

namespace itomaki {

/// The unsaved work of one window, as it was read back.
struct Recovered
{
    QString title;
    QDateTime time;
    QString root; ///< Empty if the mod was never saved.
    QString savedItemFile;
    QString itemFile;
    QList<Change> changes; ///< From what was then on disk to what was in the editor.
    QList<File> unchanged; ///< Of use only if the mod is no longer on disk.

    /// The mod that the changes were made to, as it is now.
    Result<Item> loadMod() const;
};

/// A folder that holds one window's unsaved work, locked for as long as that window or a rescuer has it.
/// It may be used from any thread, but from one at a time.
class RecoveryCopy
{
public:
    /// Nothing is on disk before the first write().
    RecoveryCopy();

    /// Claims the copies of editors that no longer run, newest first.
    static std::vector<RecoveryCopy> abandoned();

    const QString &folder() const { return m_folder; }

    /// Replaces the copy, whole or not at all; if nothing is unsaved, removes it.
    Status write(const Item &savedItem, const Item &item);
    Result<Recovered> read() const;
    void remove();

private:
    RecoveryCopy(QString folder, std::unique_ptr<QLockFile> lock);

    QString m_folder;
    std::unique_ptr<QLockFile> m_lock;
    /// By path, so that typing does not hash a new piece of music again and again.
    QMultiHash<QString, std::pair<File, QString>> m_digests;
};

/// Opens the mod that loadMod() gave, with the recovered changes as one undo step. If it could not be loaded, opens
/// what is left of it, without a folder.
void restore(Project &project, const Recovered &recovered, const Result<Item> &loaded);

} // namespace itomaki
