#include "core/screens/layout.h"

#include "core/project/event.h"
#include "core/screens/composer.h"

#include <algorithm>

namespace itomaki {

Layout layOut(const Snapshot &snapshot, const Screen &screen, const ScreenState &state)
{
    Composer composer(snapshot, screen, state);
    composer.add(BoxKind::Backdrop, {{}, screenSize});
    switch (screen.kind) {
    case ScreenKind::None:
        break;
    case ScreenKind::Encounter:
    case ScreenKind::Event:
    case ScreenKind::Outcome:
        composeEventScreen(composer);
        break;
    case ScreenKind::EnemyIntro:
    case ScreenKind::Fight:
        composeEnemyScreen(composer);
        break;
    default:
        composeMysteryScreen(composer);
    }
    composer.plainFields();
    return composer.finish();
}

bool isAnimated(const Snapshot &snapshot, const Screen &screen)
{
    if (screen.kind == ScreenKind::Fight)
        return snapshot.has({screen.file, "enemy", "art02"});
    return numberOrDefault(snapshot, {screen.file, "event", "wavy_art"}) == 1;
}

bool isEstimated(const Snapshot &snapshot, const Screen &screen)
{
    // That an outcome stands in the event's own box is an estimate.
    return screen.kind == ScreenKind::Outcome || std::ranges::any_of(regionsOn(snapshot, screen), &Region::estimated);
}

Address fieldAt(const Layout &layout, QPoint point)
{
    const auto found = std::find_if(layout.rbegin(), layout.rend(), [point](const Box &box) {
        return !box.address.isNull() && box.rect.contains(point);
    });
    return found == layout.rend() ? Address() : found->address;
}

int buttonAt(const Layout &layout, QPoint point)
{
    const auto found = std::find_if(layout.rbegin(), layout.rend(),
                                    [point](const Box &box) { return box.button >= 0 && box.rect.contains(point); });
    return found == layout.rend() ? -1 : found->button;
}

} // namespace itomaki
