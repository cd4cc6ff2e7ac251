#include "app/problems/problemsfeature.h"

#include "app/common/applyfix.h"
#include "app/problems/fixing.h"
#include "app/problems/problemchecker.h"
#include "app/problems/problemspage.h"
#include "core/base/tr.h"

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

} // namespace itomaki
