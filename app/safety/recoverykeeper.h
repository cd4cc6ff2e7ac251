#pragma once

#include "app/session/workbench.h"
#include "app/work/background.h"
#include "core/safety/recovery.h"

#include <QTimer>

namespace itomaki {

/// Keeps a recovery copy of one window's unsaved work, for as long as there is any.
class RecoveryKeeper : public QObject
{
    Q_OBJECT

public:
    explicit RecoveryKeeper(Workbench &bench);
    /// Leaves the copy, since only closing the project shows that the author has given the work up.
    ~RecoveryKeeper() override;

    /// Asks about each until one is recovered; the rest wait for the next start.
    void offerAbandonedCopies();

    /// Brings the copy up to date shortly.
    void schedule();

private:
    void write();
    void finishWrite(const Status &written);
    void discard();
    bool offer(RecoveryCopy &copy);

    Workbench &m_bench;
    Project &m_project;
    RecoveryCopy m_copy; ///< Belongs to the worker while that runs.
    QTimer m_timer;
    Background<Status> m_background;
    bool m_failing = false;
};

} // namespace itomaki
