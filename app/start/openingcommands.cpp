#include "app/start/openingcommands.h"

#include "app/dialogs/filedialogs.h"
#include "app/start/draftdialog.h"
#include "app/start/newdialog.h"
#include "app/start/recentfiles.h"
#include "app/widgets/plaintext.h"
#include "core/base/tr.h"
#include "core/edits/templates.h"
#include "core/shipping/unpacking.h"

#include <QDir>
#include <QMenu>

namespace itomaki {
namespace {

void askForMod(Workbench &bench)
{
    const QString path =
        askForFile(&bench, Tr::tr("Open"), usualFolder(),
                   Tr::tr("Mods, drafts and comments (*.ito *.zip *.docx *.md *.txt *.html *.json);;All files (*)"));
    if (path.isEmpty())
        return;
    // No system's dialog takes both files and folders, so a pack is opened by any of its files.
    const QString pack = strangePackAround(path);
    const int answer = pack.isEmpty()
        ? 1
        : ask(&bench, Tr::tr("Open all of “%1”?").arg(nameOf(pack)),
              Tr::tr("%1 lies in a pack, with other mysteries, events or characters.").arg(nameOf(path)),
              {Tr::tr("The Whole &Pack"), Tr::tr("&Only This File")});
    if (answer >= 0)
        bench.openFile(answer == 0 ? pack : path);
}

void fillRecentMenu(QMenu &menu, Workbench &bench)
{
    menu.clear();
    const QList<RecentFile> files = recentFiles();
    for (const RecentFile &file : files)
        menu.addAction(withoutMnemonic(file.title + '\t' + QDir::toNativeSeparators(file.path)), &bench,
                       [&bench, file] { bench.openFile(file.path); });
    menu.addSeparator();
    menu.addAction(Tr::tr("Clear the List"), &bench, clearRecentFiles)->setEnabled(!files.isEmpty());
}

} // namespace

OpeningCommands addOpeningCommands(Workbench &bench)
{
    using enum MenuGroup;
    OpeningCommands commands;
    commands.create = bench.addCommand(FileOpen, {"new", Tr::tr("&New..."), "new", QKeySequence::New, true, false},
                                       [&bench] { askForNewMod(bench); });
    commands.draft =
        bench.addCommand(FileOpen, {"newFromDraft", Tr::tr("New from a &Draft..."), "script", {}, false, false},
                         [&bench] { askForDraft(bench); });
    commands.open = bench.addCommand(FileOpen, {"open", Tr::tr("&Open..."), "open", QKeySequence::Open, true, false},
                                     [&bench] { askForMod(bench); });

    auto *recent = new QMenu(&bench);
    QObject::connect(recent, &QMenu::aboutToShow, &bench, [recent, &bench] { fillRecentMenu(*recent, bench); });
    bench.addCommand(FileOpen, {.name = "recent", .text = Tr::tr("Open &Recent"), .needsProject = false}, {})
        ->setMenu(recent);

    commands.example =
        bench.addCommand(Help, {"example", Tr::tr("Open the Exa&mple"), "mystery", {}, false, false}, [&bench] {
            if (bench.mayLeaveProject())
                bench.session().project().open(loadTemplate("example"));
        });
    bench.addCommand(FileClose, {"close", Tr::tr("&Close"), {}, Qt::CTRL | Qt::Key_W}, [&bench] {
        if (bench.mayLeaveProject())
            bench.session().project().open({});
    });
    bench
        .addCommand(FileClose, {"quit", Tr::tr("&Quit"), {}, Qt::CTRL | Qt::Key_Q, false, false},
                    [&bench] { bench.close(); })
        ->setMenuRole(QAction::QuitRole);
    return commands;
}

} // namespace itomaki
