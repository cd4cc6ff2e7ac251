#include "app/safety/safety.h"

#include "app/safety/historydialog.h"
#include "app/safety/savecommands.h"
#include "app/safety/versionsdialog.h"
#include "app/widgets/plaintext.h"
#include "core/mod/labels.h"

namespace itomaki {

Safety::Safety(Workbench &bench)
    : QObject(&bench)
    , m_bench(bench)
    , m_project(bench.session().project())
    , m_watcher(bench)
    , m_keeper(bench)
{

    bench.addCommand(MenuGroup::FileSave, {"save", tr("&Save"), "save", QKeySequence::Save, true}, [this] { save(); });
    // Windows has no standard key for Save As.
    bench.addCommand(MenuGroup::FileSave, {"saveAs", tr("Save &As..."), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                     [this] { saveAs(); });
    bench.addCommand(MenuGroup::FileSave, {"history", tr("&History..."), "history", {}, false, false}, [&bench] {
        if (bench.session().project().isOpen())
            HistoryDialog(bench).exec();
        else
            showVersions(bench.session(), &bench);
    });
    bench.addCommand(MenuGroup::Unlisted,
                     {"earlierVersions", tr("Earlier Versions of &Files..."), {}, {}, false, false},
                     [&bench] { showVersions(bench.session(), &bench); });
}

bool Safety::save()
{
    if (m_project.snapshot().root().isEmpty())
        return saveAs();
    return m_watcher.catchUp() && saveInPlace(m_bench, [this] { return save(); });
}

bool Safety::saveAs()
{
    return m_watcher.lookNow() && saveElsewhere(m_bench, [this] { return save(); });
}

bool Safety::mayLeave()
{
    // The mod may have left the disk since the last look.
    if (!m_watcher.lookNow())
        return false;
    if (!m_project.isModified())
        return true;
    const QString title = itemTitle(m_project.item());
    const int answer = m_project.isVanished()
        ? ask(&m_bench, tr("Save %1 in another folder?").arg(title),
              tr("It was moved or deleted, so the editor may have the only copy."), {tr("Save &As..."), tr("&Discard")})
        : ask(&m_bench, tr("Save the changes to %1?").arg(title), tr("If you do not save them, they are lost."),
              {tr("&Save"), tr("&Discard")});
    return answer == 1 || (answer == 0 && (m_project.isVanished() ? saveAs() : save()));
}

} // namespace itomaki
