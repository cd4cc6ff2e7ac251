#include "app/commands/applyfix.h"

#include "app/art/artimport.h"
#include "app/dialogs/encodingchoice.h"
#include "app/session/attempt.h"
#include "app/session/installedgame.h"
#include "app/sound/soundimport.h"
#include "app/widgets/plaintext.h"
#include "app/work/modaltask.h"
#include "core/checks/check.h"
#include "core/checks/fixes.h"

namespace itomaki {

QStringList remediesOf(const Problem &problem)
{
    QStringList titles;
    for (const Fix &fix : problem.fixes)
        titles.append(fix.title);
    if (problem.route)
        titles.append(Tr::tr("Play a route that shows it"));
    return titles;
}

void applyFix(Session &session, QWidget *asker, const Problem &problem, int fix)
{
    if (problem.route && fix == problem.fixes.size()) {
        // A copy, since going there refreshes the list that holds it.
        const Route route = *problem.route;
        session.setCurrent(Address(problem.address));
        emit session.routeWanted(route);
        return;
    }
    // The widget that asks may be rebuilt meanwhile.
    QWidget *parent = asker->window();
    if (fix >= problem.fixes.size())
        return;
    // Copies, since the list that holds the argument may be refreshed meanwhile.
    const Problem chosen = problem; // NOLINT(performance-unnecessary-copy-initialization)
    const Address &address = chosen.address;
    if (chosen.fixes[fix].dialog == FixDialog::Encoding) {
        chooseEncoding(session, parent, address.file);
        return;
    }
    if (chosen.fixes[fix].dialog == FixDialog::FitPicture) {
        refitPicture(session, parent, address);
        return;
    }
    if (chosen.fixes[fix].dialog == FixDialog::AdjustSound) {
        adjustSound(session, parent, address);
        return;
    }
    // A fix holds positions in the snapshot that it was found in, which may no longer be this one.
    const Result<Problems> newer = ModalTask{parent, Tr::tr("Checking the mod...")}.read(
        [item = session.item(), game = InstalledGame::of(session).text()](const Progress &progress) {
            return checkItem(item, progress, game);
        });
    if (const Fix *found = newer ? findFixAgain(*newer, chosen, chosen.fixes[fix].id) : nullptr)
        std::ignore = attemptDiskEdit(session, parent, found->title, address, found->apply);
    else if (newer)
        session.notify(Tr::tr("That problem has changed in the meantime, so its fix was not applied."));
}

} // namespace itomaki
