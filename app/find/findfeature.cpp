#include "app/find/findfeature.h"
#include "app/find/findpage.h"
#include "app/find/gotodialog.h"
#include "core/base/tr.h"

#include <QAction>

namespace itomaki {

void addGoCommands(Workbench &bench)
{
    Session &session = bench.session();
    const auto add = [&](const MenuCommand &command, int direction) {
        QAction *action =
            bench.addCommand(MenuGroup::BackAndForth, command, [&session, direction] { session.go(direction); });
        // A playtest has Alt+Left for its own step back.
        const auto enable = [&session, action, direction] {
            action->setEnabled(!session.isPlaying() && session.canGo(direction));
        };
        QObject::connect(&session, &Session::currentChanged, action, enable);
        QObject::connect(&session, &Session::playingChanged, action, enable);
        QObject::connect(&session.project(), &Project::opened, action, enable);
    };
    add({"goBack", Tr::tr("&Back"), "back", Qt::ALT | Qt::Key_Left, true}, -1);
    add({"goForward", Tr::tr("&Forward"), "forward", Qt::ALT | Qt::Key_Right, true}, 1);
    bench.addCommand(MenuGroup::ViewGo, {"goTo", Tr::tr("&Go To..."), "find", Qt::CTRL | Qt::Key_P, true},
                     [&bench] { goToAnything(bench); });
}

void addFind(Workbench &bench)
{
    Page *page = bench.addPage({PageArea::Drawer, "find", Tr::tr("Find and replace"), "find",
                                [&bench] { return new FindPage(bench.session()); }});
    QAction *find = bench.addCommand(MenuGroup::EditText, {"find", Tr::tr("&Find and Replace"), "find"},
                                     [page] { page->open<FindPage>()->startSearch(); });
    find->setShortcuts({QKeySequence::Find, Qt::CTRL | Qt::Key_H});
}

} // namespace itomaki
