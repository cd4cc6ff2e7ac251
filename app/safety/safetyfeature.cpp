#include "app/safety/safetyfeature.h"

#include "app/safety/diskwatcher.h"
#include "app/safety/recoverykeeper.h"
#include "app/safety/savecommands.h"
#include "app/safety/versionsdialog.h"
#include "core/base/tr.h"

namespace itomaki {

void addSafety(Workbench &bench)
{
    auto *watcher = new DiskWatcher(bench);
    auto *keeper = new RecoveryKeeper(bench);
    // From then on the copy has to hold the unchanged files too.
    QObject::connect(watcher, &DiskWatcher::vanished, keeper, &RecoveryKeeper::schedule);

    bench.addCommand(MenuGroup::FileSave, {"save", Tr::tr("&Save"), "save", QKeySequence::Save, true},
                     [&bench] { saveProject(bench); });
    // Windows has no standard key for Save As.
    bench.addCommand(MenuGroup::FileSave, {"saveAs", Tr::tr("Save &As..."), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                     [&bench] { saveElsewhere(bench); });
    bench.addCommand(MenuGroup::FileSave, {"earlierVersions", Tr::tr("Earlier &Versions..."), "history"},
                     [&bench] { showVersions(bench.session(), &bench); });
}

bool saveProject(Workbench &bench)
{
    if (bench.session().snapshot().root().isEmpty())
        return saveElsewhere(bench);
    return bench.findChild<DiskWatcher *>()->catchUp() && saveInPlace(bench);
}

void offerRecovery(Workbench &bench)
{
    bench.findChild<RecoveryKeeper *>()->offerAbandonedCopies();
}

} // namespace itomaki
