#include "core/screens/layout.h"

#include "core/mod/event.h"
#include "core/screens/composer.h"
#include "core/screens/effects.h"
#include "core/screens/font.h"

#include <algorithm>
#include <numbers>

namespace itomaki {

QPoint Box::lineOrigin(int index, int width) const
{
    const int count = std::max(1, int(lines.size()));
    const int fitting = maxWidth > 0 ? std::min(count, maxLines) : count;
    const int left = alignment & Qt::AlignHCenter ? (rect.width() - width) / 2 : 0;
    const int top = alignment & Qt::AlignVCenter ? (rect.height() - fitting * font::lineHeight) / 2 : 0;
    return rect.topLeft() + scroll + QPoint(left, top + index * font::lineHeight);
}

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
    case ScreenKind::Selection:
    case ScreenKind::Outfits:
    case ScreenKind::Sprites:
        composeCharacterScreen(composer);
        break;
    default:
        composeMysteryScreen(composer);
    }
    composer.plainFields();
    return composer.finish();
}

ScreenState editingState(const Address &field)
{
    ScreenState state{.editing = true};
    if (field.section == "status" && !field.key.isEmpty())
        state.layers.append(field.key);
    if (const std::optional<int> option = field.option()) {
        if (field.key == keys::option(*option).locked || field.key == keys::option(*option).required)
            state.lockedOptions.append(*option);
    }
    return state;
}

const Box *editableBox(const Layout &layout, const Address &field)
{
    const auto found =
        std::ranges::find_if(layout, [&](const Box &box) { return box.editable && box.address == field; });
    return found == layout.end() ? nullptr : &*found;
}

int motionPeriod(const Snapshot &snapshot, const Screen &screen)
{
    if (screen.kind == ScreenKind::Fight)
        return 2
            * std::clamp(wholeNumber(snapshot.value({screen.file, "enemy", "artfreq"})).value_or(30), shortestFlash / 2,
                         1'000'000);
    const double speed = snapshot.value({screen.file, "event", "wavy_speed"}).toDouble();
    return std::max(shortestFlash, qRound(12 * std::numbers::pi / (speed > 0 ? std::max(speed, 0.001) : 0.5)));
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

QStringList textsOn(const Layout &layout)
{
    QStringList texts;
    for (const Box &box : layout)
        texts.append(readable(box.lines.join(' ').simplified()));
    texts.removeAll(QString());
    return texts;
}

int buttonAt(const Layout &layout, QPoint point)
{
    const auto found = std::find_if(layout.rbegin(), layout.rend(),
                                    [point](const Box &box) { return box.button >= 0 && box.rect.contains(point); });
    return found == layout.rend() ? -1 : found->button;
}

} // namespace itomaki
