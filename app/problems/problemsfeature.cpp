#include "app/problems/problemsfeature.h"

#include "app/commands/applyfix.h"
#include "app/problems/fixing.h"
#include "app/problems/problemchecker.h"
#include "app/problems/problemspage.h"
#include "app/widgets/icons.h"
#include "core/base/tr.h"
#include "core/checks/check.h"

#include <QAction>

namespace itomaki {
namespace {

/// checkItem() and the author's notes. Where the command line has to guess, a fix opens a dialog.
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

/// A command on the tool bar that counts the problems, shows the worst, and opens their list.
void addBadge(Workbench &bench, Page *page)
{
    QAction *badge = bench.addCommand(
        MenuGroup::ViewToDo, {"view/problems", Tr::tr("&Problems"), "ok", Qt::CTRL | Qt::SHIFT | Qt::Key_M, true},
        [&bench, page] {
            if (page->isOpen())
                bench.closeDrawer();
            else
                page->open()->setFocus();
        });
    const auto update = [&bench, page, badge, before = 0]() mutable {
        int total = 0;
        QIcon worst = icon("ok");
        for (const Severity severity : {Severity::Note, Severity::Warning, Severity::Error}) {
            const int count = countProblems(bench.session().problems(), severity);
            total += count;
            worst = count > 0 ? severityIcon(severity) : worst;
        }
        badge->setIcon(worst);
        badge->setIconText(Tr::tr("%n problem(s)", nullptr, total));
        if (std::exchange(before, total) > 0 && total == 0 && page->isOpen())
            bench.closeDrawer();
    };
    badge->setIconText(Tr::tr("%n problem(s)", nullptr, 0));
    QObject::connect(&bench.session(), &Session::problemsChanged, badge, update);
}

} // namespace

void addProblems(Workbench &bench)
{
    Session &session = bench.session();
    const auto *checker = new ProblemChecker(session, checkForEditor, &bench);
    Page *page = bench.addPage({PageArea::Drawer, "problems", Tr::tr("Problems"), "fix",
                                [&session, checker] { return new ProblemsPage(session, *checker); }});
    addBadge(bench, page);
    const auto step = [page](int direction) {
        return [page, direction] { page->open<ProblemsPage>()->step(direction); };
    };
    bench.addCommand(MenuGroup::Unlisted, {"nextProblem", Tr::tr("&Next Problem"), "down", Qt::Key_F8}, step(1));
    bench.addCommand(MenuGroup::Unlisted,
                     {"previousProblem", Tr::tr("&Previous Problem"), "up", Qt::SHIFT | Qt::Key_F8}, step(-1));
    bench.addCommand(MenuGroup::Unlisted, {"fixAll", Tr::tr("Fix &All..."), "fix", Qt::CTRL | Qt::Key_F8},
                     [&bench] { fixAll(bench.session(), &bench); });
}

} // namespace itomaki
