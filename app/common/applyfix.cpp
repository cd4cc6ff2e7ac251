#include "app/common/applyfix.h"

#include "app/art/artimport.h"
#include "app/common/encodingchoice.h"
#include "app/session/attempt.h"
#include "app/widgets/plaintext.h"
#include "app/work/modaltask.h"
#include "core/checks/check.h"

namespace itomaki {
namespace {

bool asksForEncoding(const Snapshot &snapshot, const Problem &problem)
{
    return problem.code == "encoding" && hasGuessedEncoding(snapshot.document(problem.address.file));
}

/// Whether the problem's first fix converts a picture.
bool refitsPicture(const Problem &problem)
{
    return problem.code == "image-format" || problem.code == "image-size" || problem.code == "image-palette";
}

} // namespace

Problems checkForEditor(const Item &item, const Progress &progress, const GameText &game)
{
    Problems problems = checkItem(item, progress, game) + notesAsToDos(item);
    // The list has one heading for each file.
    std::ranges::stable_sort(problems, {}, [&item](const Problem &problem) {
        return std::pair(problem.address.file != item.file(), problem.address.file);
    });
    for (Problem &problem : problems) {
        if (problem.fixes.isEmpty())
            continue;
        if (asksForEncoding(item.snapshot(), problem)) {
            problem.fixes.resize(1);
            problem.fixes.first().title = Tr::tr("Choose the encoding...");
        } else if (refitsPicture(problem)) {
            problem.fixes.first().title = Tr::tr("Fit the picture...");
        }
    }
    return problems;
}

void applyFix(Session &session, QWidget *asker, const Problem &problem, int fix)
{
    // The widget that asks may be rebuilt meanwhile.
    QWidget *parent = asker->window();
    if (fix >= problem.fixes.size())
        return;
    // Copies, since the list that holds the argument may be refreshed meanwhile.
    const Problem chosen = problem; // NOLINT(performance-unnecessary-copy-initialization)
    const Address &place = chosen.address;
    if (asksForEncoding(session.snapshot(), problem)) {
        chooseEncoding(session, parent, place.file);
        return;
    }
    if (refitsPicture(problem) && fix == 0) {
        refitPicture(session, parent, place);
        return;
    }
    // A fix holds positions in the snapshot that it was found in, which may no longer be this one.
    const Result<Problems> newer = ModalTask{parent, Tr::tr("Checking the mod...")}.read(
        [item = session.item(), game = session.gameText()](const Progress &progress) {
            return checkItem(item, progress, game);
        });
    if (const Fix *found = newer ? findFixAgain(*newer, chosen, chosen.fixes[fix].title) : nullptr)
        std::ignore = attemptDiskEdit(session, parent, found->title, place, found->apply);
    else if (newer)
        session.notify(Tr::tr("That problem has changed in the meantime, so its fix was not applied."));
}

const Fix *findFixAgain(const Problems &newer, const Problem &problem, const QString &fixTitle)
{
    QList<const Fix *> alike;
    for (const Problem &other : newer) {
        const auto fix = std::ranges::find(other.fixes, fixTitle, &Fix::title);
        if (fix == other.fixes.end() || other.code != problem.code || other.address.file != problem.address.file
            || other.address.section != problem.address.section || other.address.key != problem.address.key)
            continue;
        const bool sameWords = other.message == problem.message;
        if (sameWords && other.line == problem.line && other.span == problem.span)
            return &*fix;
        // Lines move and messages quote the text, but a field stays what it is.
        if (sameWords || (problem.address.line == 0 && !problem.address.key.isEmpty()))
            alike.append(&*fix);
    }
    return alike.size() == 1 ? alike.first() : nullptr;
}

} // namespace itomaki
