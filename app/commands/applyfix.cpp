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

Problems checkForEditor(const Item &item, const QString &language, const Progress &progress, const GameText &game)
{
    Problems problems = checkItem(item, progress, game);
    // This reads a copy of its own, since a shared one would make the next key copy every row.
    if (const auto translation = Translation::read(item, language); translation && !language.isEmpty())
        problems = inTranslation(problems, item, *translation);
    problems += notesAsToDos(item);
    // The list has one heading for each file.
    std::ranges::stable_sort(problems, {}, [&item](const Problem &problem) {
        return std::pair(problem.address.file != item.file(), problem.address.file);
    });
    for (Problem &problem : problems) {
        const FixDialog dialog = problem.fixes.value(0).dialog;
        if (dialog == FixDialog::Encoding) {
            // The dialog offers the other encodings.
            problem.fixes.resize(1);
            problem.fixes.first().title = Tr::tr("Choose the encoding...");
        } else if (dialog == FixDialog::FitPicture) {
            problem.fixes.first().title = Tr::tr("Fit the picture...");
        } else if (dialog == FixDialog::AdjustSound) {
            problem.fixes.first().title = Tr::tr("Convert the sound...");
        }
    }
    return problems;
}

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
