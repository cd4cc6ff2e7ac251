#include "app/compare/comparefeature.h"

#include "app/compare/comparewindow.h"
#include "core/base/tr.h"

#include <QAction>
#include <QPointer>

namespace itomaki {

void addCompare(Workbench &bench)
{
    const MenuCommand command{
        .name = "compare", .text = Tr::tr("&Compare with a Screenshot..."), .icon = "fit", .needsProject = false};
    QAction *action =
        bench.addCommand(MenuGroup::ViewCompare, command, [&bench, window = QPointer<CompareWindow>()]() mutable {
            if (!window)
                window = new CompareWindow(bench);
            window->show();
            window->raise();
            window->activateWindow();
        });
    action->setStatusTip(Tr::tr("Hold the preview against the game, and drag its boxes into place."));
}

} // namespace itomaki
