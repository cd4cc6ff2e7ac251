#include "app/stage/stagefeature.h"

#include "app/commands/storycommands.h"
#include "app/preview/previewpane.h"
#include "app/stage/screeneditor.h"
#include "app/stage/storyboardview.h"
#include "core/base/tr.h"
#include "core/screens/hotspots.h"
#include "core/text/script.h"

#include <QAction>

namespace itomaki {

namespace {

void goToNextToDo(Session &session)
{
    const QList<Address> toDos = session.isTranslating()
        ? session.translator().translation().unfinishedAmong(session.snapshot(), scriptOf(session.item()))
        : standInsOf(session.snapshot(), session.storyboard());
    if (const Address next = nextToDo(session.item(), session.storyboard(), toDos, session.current()); !next.isNull())
        session.reveal(next);
    else if (session.isTranslating())
        session.notify(Tr::tr("Nothing is left to do: all is translated."));
    else
        session.notify(Tr::tr("Nothing is left to do: all text and art is your own."));
}

void addToDoCommand(Workbench &bench)
{
    Session &session = bench.session();
    QAction *action =
        bench.addCommand(MenuGroup::ViewToDo, {"nextToDo", Tr::tr("Next &To-Do"), "to-do", Qt::Key_F4, true},
                         [&session] { goToNextToDo(session); });
    const auto count = [&session, action] {
        action->setIconText(
            Tr::tr("%n to do", nullptr, int(std::ranges::count_if(session.problems(), &Problem::isToDo))));
    };
    QObject::connect(&session, &Session::problemsChanged, action, count);
    count();
}

} // namespace

void addStage(Workbench &bench)
{
    Session &session = bench.session();
    PreviewPane &preview = bench.preview();
    auto *editor = new ScreenEditor(session, preview);
    const auto create = [&session, &preview] { return new StoryboardView(session, preview); };
    const auto canEdit = [&session](const Target &target) {
        const Address &address = target.address;
        if (session.isPlaying())
            return false;
        return address.key.isEmpty() ? screenFor(session.snapshot(), address).kind != ScreenKind::None
                                     : isEditedOnScreen(session.snapshot(), address);
    };
    bench.addPage({.name = "screen",
                   .title = Tr::tr("Screen"),
                   .icon = "screen",
                   .create = create,
                   .canEdit = canEdit,
                   .reveal = [editor](Page &, const Target &target) { editor->reveal(target); },
                   .isFallback = true});
    bench.addCommand(MenuGroup::Unlisted, {"previousScreen", Tr::tr("P&revious Screen"), "previous", Qt::Key_PageUp},
                     [&preview] { preview.turn(-1); });
    bench.addCommand(MenuGroup::Unlisted, {"nextScreen", Tr::tr("Next &Screen"), "next", Qt::Key_PageDown},
                     [&preview] { preview.turn(1); });
    addToDoCommand(bench);
}

} // namespace itomaki
