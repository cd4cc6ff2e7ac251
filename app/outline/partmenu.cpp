#include "app/outline/partmenu.h"

#include "app/commands/piececommands.h"
#include "app/commands/storycommands.h"
#include "app/sound/soundimport.h"
#include "app/widgets/icons.h"
#include "core/mod/mystery.h"

#include <QMenu>

namespace itomaki {

void showPartMenu(Workbench &bench, const Address &part, QPoint globalPosition)
{
    Session &session = bench.session();
    QMenu menu(&bench);
    if (const std::optional<int> step = part.step()) {
        const QString file = part.file;
        if (!session.snapshot().has(Mystery(session.snapshot(), file).step(*step).eventAddress))
            menu.addAction(icon("event"), Tr::tr("Add an E&vent Here..."), &bench,
                           [&, step] { askForEvent(session, &bench, step); });
        menu.addAction(icon("step"), Tr::tr("&Insert a Step Before This One"), &bench,
                       [&, step] { addStepAt(session, &bench, *step); });
        menu.addSeparator();
    }
    addListenActions(menu, session, part);
    addPieceActions(menu, session, &bench, part);
    bench.addCommandsFor(part, menu);
    menu.exec(globalPosition);
}

} // namespace itomaki
