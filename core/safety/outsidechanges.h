#pragma once

#include "core/history/project.h"
#include "core/safety/storage.h"

#include <QDateTime>

namespace itomaki {

/// How the disk differs from the files as they were last read or written.
struct Survey
{
    bool vanished = false; ///< The main file is gone; nothing else is reported then.
    QList<Change> changes;
    /// Two surveys with the same fingerprint saw the same, so nothing was half written.
    size_t fingerprint = 0;
};

/// Compares a mod with its folder and keeps a version of what has been replaced there, reading only the files whose
/// size or time has changed since it last looked. On first seeing a file it pins it, while the budget lasts. A value,
/// to be copied to a worker.
class DiskSurveyor
{
public:
    /// To be made when the mod is opened.
    explicit DiskSurveyor(qint64 budget = heldBytesBudget) : m_budget(budget) {}

    Survey survey(const Snapshot &saved, const Snapshot &current);

private:
    struct Stamp
    {
        qint64 size = 0;
        qint64 modified = 0;
        bool held = false;    ///< The bytes are in memory, and can be compared.
        bool settled = false; ///< Old enough that another write would get another time.
    };

    std::optional<Change> examine(const File &file, const Snapshot &saved, const Snapshot &current);
    QStringList newPaths(const Snapshot &saved, const Snapshot &current);
    void forgetAllBut(const Snapshot &saved);

    qint64 m_budget;
    std::optional<qint64> m_opened = QDateTime::currentMSecsSinceEpoch(); ///< Until the first survey is done.
    Snapshot m_stamped;                                                   ///< The files that the stamps are of.
    QHash<QString, Stamp> m_stamps;
    Snapshot m_searched; ///< The snapshot whose broken references m_wanted lists.
    QStringList m_wanted;
};

/// Keeps a version of each file that the changes replace, as far as its bytes are still to be had.
void keepReplaced(const QString &root, const QList<Change> &changes);

/// Outside changes by what they mean for the author.
struct OutsideChanges
{
    QList<Change> quiet;     ///< New files, and files that play no part in the story.
    QList<Change> reloads;   ///< Files without edits here.
    QList<Change> agreed;    ///< The disk has become what the editor holds.
    QList<Change> spoilt;    ///< Emptied, or gone with their whole folder: more likely an accident than an edit.
    QList<Change> conflicts; ///< Changed on both sides. takeIn() joins those of the sidecar, as reloads.
};

/// Leaves out changes that were found against an older `saved`.
OutsideChanges classify(const QList<Change> &changes, const Snapshot &saved, const Snapshot &current);

/// Takes in all that needs no decision. What is spoilt stays in the editor, as unsaved work.
OutsideChanges takeIn(Project &project, const Survey &survey);
/// Decides a conflict for the disk.
void takeTheirs(Project &project, const Change &conflict);
/// Takes in what another program saved in a copy that was lent to it.
void takeInExternalEdits(Project &project, const QList<Change> &changes);

} // namespace itomaki
