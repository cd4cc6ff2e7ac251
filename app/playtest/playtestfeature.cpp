#include "app/playtest/playtestfeature.h"

#include "app/playtest/playpanel.h"
#include "app/playtest/routespage.h"
#include "core/base/tr.h"

#include <QAction>

namespace itomaki {

void addPlaytest(Workbench &bench, Trails &trails)
{
    auto *playtest = new Playtest(bench, trails);
    Page *panel = bench.addPage({PageArea::Side, "playtest", Tr::tr("Playtest"), "dice",
                                 [&bench, playtest] { return new PlayPanel(bench.session(), *playtest); }});
    QObject::connect(&bench.session(), &Session::routeWanted, playtest, &Playtest::replay);
    QObject::connect(playtest, &Playtest::begun, panel, [panel] { panel->open(); });
    bench.addPage({PageArea::Centre, "routes", Tr::tr("Routes"), "routes", [&bench, playtest, panel] {
                       auto *routes = new RoutesPage(bench.session(), *playtest);
                       QObject::connect(routes, &RoutesPage::playerWanted, panel, [panel] { panel->open(); });
                       return routes;
                   }});

    const auto add = [&bench](const MenuCommand &command, std::function<void()> run) {
        return bench.addCommand(MenuGroup::StoryPlay, command, std::move(run));
    };
    QAction *play =
        add({"play", Tr::tr("&Play"), "play", Qt::Key_F5, true}, [playtest] { playtest->start(std::nullopt); });
    add({"playFromStep", Tr::tr("Play from &This Step"), "step", Qt::CTRL | Qt::Key_F5},
        [playtest] { playtest->startAtCurrentStep(); });
    QAction *back =
        add({"stepBack", Tr::tr("Step Bac&k"), "back", Qt::ALT | Qt::Key_Left}, [playtest] { playtest->stepBack(); });
    QAction *stop = add({"stopPlaying", Tr::tr("&Stop Playing"), "stop", Qt::SHIFT | Qt::Key_F5, true},
                        [playtest] { playtest->stop(); });
    const auto enable = [=] {
        back->setEnabled(playtest->canStepBack());
        stop->setEnabled(playtest->isPlaying());
        stop->setVisible(playtest->isPlaying());
        play->setIconText(playtest->isPlaying() ? Tr::tr("Restart") : Tr::tr("Play"));
    };
    QObject::connect(playtest, &Playtest::changed, playtest, enable);
    QObject::connect(&bench.session().project(), &Project::opened, playtest, enable);
}

} // namespace itomaki
