#pragma once

#include "app/safety/diskwatcher.h"
#include "app/safety/recoverykeeper.h"

namespace itomaki {

/// Saving, recovery copies, earlier versions and the watch for outside changes.
class Safety : public QObject
{
    Q_OBJECT

public:
    explicit Safety(Workbench &bench);

    /// Asks for a folder if the mod has none yet. False if the edits are still unsaved.
    bool save();
    /// Offers to save what is unsaved; false if the author cancels.
    bool mayLeave();
    /// Offers back what an editor that was killed left unsaved.
    void offerRecovery() { m_keeper.offerAbandonedCopies(); }

private:
    bool saveAs();

    Workbench &m_bench;
    Project &m_project;
    DiskWatcher m_watcher;
    RecoveryKeeper m_keeper;
};

} // namespace itomaki
