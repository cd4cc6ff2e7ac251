#include "app/problems/problemsfeature.h"

#include "app/art/artimport.h"
#include "app/problems/fixing.h"
#include "app/problems/problemchecker.h"
#include "app/problems/problemspage.h"
#include "app/source/encodingchoice.h"
#include "app/widgets/plaintext.h"
#include "core/base/tr.h"
#include "core/checks/check.h"

namespace itomaki {
namespace {

QString problemsTitle(const Problems &problems)
{
    QStringList counts;
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note}) {
        if (const auto count = std::ranges::count(problems, severity, &Problem::severity))
            counts.append(countedSeverity(severity, int(count)));
    }
    return counts.isEmpty() ? Tr::tr("Problems") : Tr::tr("Problems: %1").arg(counts.join(", "));
}

bool asksForEncoding(const Snapshot &snapshot, const Problem &problem)
{
    return problem.code == "encoding" && hasGuessedEncoding(snapshot.document(problem.address.file));
}

/// Whether the problem's first fix converts a picture.
bool refitsPicture(const Problem &problem)
{
    return problem.code == "image-format" || problem.code == "image-size" || problem.code == "image-palette";
}

/// Where the command line has to guess, the editor opens a dialog, and its button says so.
Problems checkForEditor(const Item &item)
{
    Problems problems = checkItem(item);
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

} // namespace

void addProblems(Workbench &bench)
{
    Session &session = bench.session();
    const auto *checker = new ProblemChecker(session, checkForEditor, &bench);
    bench.addPage(PageArea::BelowCentre, "problems", problemsTitle({}), "fix",
                  [&session, checker] { return new ProblemsPage(session, *checker); });
    QObject::connect(&session, &Session::problemsChanged, checker,
                     [&bench] { bench.setPageTitle("problems", problemsTitle(bench.session().problems())); });

    const auto step = [&bench](int direction) {
        return [&bench, direction] { static_cast<ProblemsPage *>(bench.showPage("problems"))->step(direction); };
    };
    bench.addCommand(MenuGroup::EditFix, {"nextProblem", Tr::tr("&Next Problem"), "down", Qt::Key_F8}, step(1));
    bench.addCommand(MenuGroup::EditFix, {"previousProblem", Tr::tr("&Previous Problem"), "up", Qt::SHIFT | Qt::Key_F8},
                     step(-1));
    bench.addCommand(MenuGroup::EditFix, {"fixAll", Tr::tr("Fix &All..."), "fix", Qt::CTRL | Qt::Key_F8},
                     [&bench] { fixAll(bench.session(), &bench); });
    bench.addCommand(MenuGroup::ViewPages,
                     {"view/problems", Tr::tr("Problems"), "fix", Qt::CTRL | Qt::SHIFT | Qt::Key_M},
                     [&bench] { bench.showPage("problems")->setFocus(); });
}

void applyFix(Session &session, QWidget *parent, const Problem &problem, int fix)
{
    if (fix >= problem.fixes.size())
        return;
    // A copy, since the list that holds the argument may be refreshed while a dialog is open.
    const Address place = problem.address;
    if (asksForEncoding(session.snapshot(), problem)) {
        chooseEncoding(session, parent, place.file);
        return;
    }
    if (refitsPicture(problem) && fix == 0) {
        refitPicture(session, parent, place);
        return;
    }
    // A fix holds positions in the snapshot that it was found in, which may no longer be this one.
    const Problems newer = checkItem(session.item());
    if (const Fix *found = findFixAgain(newer, problem, problem.fixes[fix].title))
        session.project().edit(withoutMnemonic(found->title), place, found->apply);
    else
        session.notify(Tr::tr("That problem has changed in the meantime, so its fix was not applied."));
}

} // namespace itomaki
