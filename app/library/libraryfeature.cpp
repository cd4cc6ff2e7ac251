#include "app/library/libraryfeature.h"

#include "app/library/librarywindow.h"
#include "core/base/tr.h"

#include <QPointer>

namespace itomaki {

QAction *addLibrary(Workbench &bench)
{
    const MenuCommand command{.name = "library",
                              .text = Tr::tr("&Library of Installed Mods..."),
                              .icon = "library",
                              .shortcut = Qt::CTRL | Qt::Key_L,
                              .needsProject = false};
    return bench.addCommand(MenuGroup::FileOpen, command, [&bench, window = QPointer<LibraryWindow>()]() mutable {
        if (!window)
            window = new LibraryWindow(bench);
        window->refresh();
        window->show();
        window->raise();
        window->activateWindow();
    });
}

} // namespace itomaki
