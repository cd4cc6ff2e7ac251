#include "app/outline/partmenu.h"

#include "app/commands/piececommands.h"
#include "app/commands/storycommands.h"

#include <QMenu>

namespace itomaki {

void showPartMenu(Workbench &bench, const Address &part, QPoint globalPosition)
{
    Session &session = bench.session();
    QMenu menu(&bench);
    if (const std::optional<int> step = part.step()) {
        menu.addAction(Tr::tr("&Insert a Step Before This One"), &bench,
                       [&, step] { addStepAt(session, &bench, *step); });
        menu.addAction(Tr::tr("&Remove This Step"), &bench,
                       [&, step] { removeRow(session, {session.story().file(), "progress"}, *step); });
        menu.addSeparator();
    }
    addPieceActions(menu, session, &bench, part);
    bench.addCommandsFor(part, menu);
    menu.exec(globalPosition);
}

} // namespace itomaki
