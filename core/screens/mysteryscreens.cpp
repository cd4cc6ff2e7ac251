#include "core/base/tr.h"
#include "core/mod/mystery.h"
#include "core/mod/references.h"
#include "core/screens/composer.h"
#include "core/screens/font.h"
#include "core/screens/textfit.h"

namespace itomaki {
namespace {

constexpr Qt::Alignment topLeft = Qt::AlignLeft | Qt::AlignTop;

Region plainRegion(const QRect &rect)
{
    return {rect, rect.width()};
}

void composeList(Composer &c, const Mystery &mystery)
{
    c.label(BoxKind::Panel, region("list.title"), Tr::tr("CHOOSE A MYSTERY"));
    const QRect row = region("list.row").rect;
    for (const int offset : {-1, 1}) {
        const QRect neighbour = row.translated(0, offset * (row.height() + 4));
        c.label(BoxKind::DisabledButton, plainRegion(neighbour), "? ? ?");
    }
    c.add(BoxKind::Panel, row);
    c.picture(mystery.address("mystery", "art"), {row.topLeft() + QPoint(4, 4), artSpec(ArtSlot::Icon).size});
    int line = 0;
    for (const char *key : {"name", "author"}) {
        const Address field = mystery.address("mystery", QLatin1String(key));
        c.text(BoxKind::Text, listLineRegion(line++), field, topLeft).onWhite = true;
    }
    const Address description = mystery.address("mystery", "description");
    c.editable(c.label(BoxKind::TextBox, region("list.description"), c.snapshot.value(description), description));
}

void composeCard(Composer &c, const Mystery &mystery)
{
    const Address card = mystery.address(keys::cardSection(c.screen.index));
    const QRect frame = region("card.frame").rect;
    c.add(BoxKind::Black, frame.translated(5, 5));
    c.add(BoxKind::Panel, frame);
    c.add(BoxKind::Frame, frame.adjusted(5, 5, -5, -5));
    c.text(BoxKind::Panel, region("card.name"), card.withKey("name"));

    const Region box = region("card.text");
    const int lines = std::min(box.lines, int(c.text(BoxKind::Black, box, card.withKey("flavor")).lines.size()));
    // The tags stand in the middle of the two empty lines that `###` leaves, or else below the text.
    const QString flavor = c.snapshot.value(card.withKey("flavor"));
    const qsizetype gap = flavor.indexOf("###");
    const int above = gap < 0 ? lines : std::min(lines, int(fitText(flavor.first(gap + 1), box).lines.size()));
    const int textTop = box.rect.top() + (box.rect.height() - lines * font::lineHeight) / 2;
    Region tags = region("card.name");
    tags.rect = {box.rect.left(), textTop + above * font::lineHeight + font::lineHeight / 2, box.rect.width(),
                 font::lineHeight};
    if (c.snapshot.has(card.withKey("tags")))
        c.text(BoxKind::Black, tags, card.withKey("tags"));
    else if (c.state.editing)
        c.text(BoxKind::Text, tags, card.withKey("tags"));
}

bool hasLaterPage(const Composer &c, const QList<int> &pages)
{
    return !pages.isEmpty() && pages.last() > c.screen.page;
}

void composeIntro(Composer &c, const Mystery &mystery)
{
    const QRect text = region("intro.text").rect;
    const QRect seal(text.center().x() - 11, text.top() / 2 - 11, 22, 22);
    c.add(BoxKind::Panel, {text.left(), seal.center().y(), text.width(), 1});
    c.add(BoxKind::Panel, seal);
    c.emblem("eye", seal);

    c.add(BoxKind::Frame, region("intro.art").rect).rounded = true;
    c.picture(mystery.address("intro", "art"), region("intro.art").rect).rounded = true;
    const bool more = hasLaterPage(c, mystery.introPages());
    if (more) {
        c.add(BoxKind::Panel, region("intro.next").rect).button = 0;
        c.label(BoxKind::Text, region("intro.next"), ">").onWhite = true;
    }
    c.button(region("intro.button"), Tr::tr("TAKE THE MYSTERY"), more ? skipIntroButton : 0);
}

void composeEnding(Composer &c, const Mystery &mystery)
{
    c.button(region("ending.button"),
             hasLaterPage(c, mystery.endingPages(c.screen.index)) ? QString(">") : Tr::tr("CONTINUE"));
}

void composePlace(Composer &c, const Mystery &mystery, const Choice &place, const QRect &tile, bool ownUi)
{
    const Step step = mystery.step(c.screen.index);
    const bool closed = mystery.isClosed(place.value);
    const bool target = step.place == place.value;

    const Region caption = plainRegion({tile.left(), tile.bottom() - 15, tile.width(), 16});
    const QString name = place.label.toUpper();

    if (closed) {
        c.label(BoxKind::DisabledButton, plainRegion(tile), Tr::tr("%1#(closed)").arg(name));
    } else if (!ownUi) {
        c.add(BoxKind::Panel, tile);
        c.emblem(place.value, tile.adjusted(0, 1, 0, -caption.rect.height()));
        c.label(BoxKind::Text, caption, name).onWhite = true;
    }
    if (target && !closed)
        c.label(BoxKind::Black, caption, "> " + name + " <");
    if (target)
        c.add(BoxKind::Marker, tile).button = 0;
    // Without lines, so that it is there to be picked on a custom interface too.
    if (closed)
        c.add(BoxKind::Text, tile, mystery.address("restricted_locations", place.value));
    else if (findChoice(choices::places(), place.value))
        c.add(BoxKind::Text, tile, step.placeAddress).choice = place.value;
}

void composeStep(Composer &c, const Mystery &mystery)
{
    const Step step = mystery.step(c.screen.index);
    const Address ui = mystery.address("mystery", "custom_ui");
    const Address background = mystery.address("progress", "background");
    const QRect view = region("step.background").rect;
    const bool ownUi = linkedFile(c.snapshot, ui) != nullptr;
    c.picture(background, view);
    if (ownUi)
        c.picture(ui, {{}, screenSize}).window = true;
    else
        c.add(BoxKind::Frame, view.adjusted(2, 2, -2, -2));

    c.text(BoxKind::TextBox, region("step.text"), step.textAddress, topLeft);

    constexpr int columns = 5;
    const QRect town = region("step.places").rect;
    const QSize cell(town.width() / columns, town.height() / 2 - 1);
    const auto tile = [&](int index) {
        const QPoint corner(index % columns * cell.width() + 1, index / columns * cell.height() + 1);
        return QRect(town.topLeft() + corner, cell).adjusted(2, 2, -2, -2);
    };
    const Choices places = Choices{{"home", Tr::tr("Home")}} + choices::places();
    for (int index = 0; index < places.size(); ++index)
        composePlace(c, mystery, places[index], tile(index), ownUi);
    if (!ownUi)
        c.label(BoxKind::TextBox, plainRegion(tile(int(places.size()))), Tr::tr("STEP %1").arg(step.index + 1));

    if (step.isFinal()) {
        const Region box = region("step.final");
        const Address location = mystery.address("progress", "location");
        c.add(BoxKind::Black, box.rect.adjusted(-5, -5, 5, 5));
        c.add(BoxKind::Marker, box.rect.adjusted(-2, -2, 2, 2));
        // Untranslated, since the field's help names the button by the game's own word.
        Box &words = c.editable(c.button(box, "INVESTIGATE#" + c.snapshot.value(location), 0, location));
        words.linesAbove = 1;
        words.maxLines = box.lines;
        words.maxWidth = box.width;
    }
}

void composeSummary(Composer &c, const Mystery &mystery)
{
    c.text(BoxKind::TextBox, region("summary.text"), mystery.summary(c.screen.index));
    const QRect panel = region("summary.rewards").rect;
    c.add(BoxKind::Panel, panel);

    const Choices rewards{{"reward-key", Tr::tr("the game's key")},
                          {"reward-experience", Tr::tr("experience")},
                          {"reward-item", Tr::tr("a reward")}};
    QRect cell(panel.topLeft(), QSize(panel.width() / int(rewards.size()), panel.height()));
    for (const Choice &reward : rewards) {
        c.emblem(reward.value, {cell.topLeft(), QSize(48, cell.height())});
        c.label(BoxKind::Text, plainRegion(cell.adjusted(52, 0, 0, 0)), reward.label, {}, middleLeft).onWhite = true;
        cell.translate(cell.width(), 0);
    }
    c.button(region("summary.button"), Tr::tr("CONTINUE"));
}

} // namespace

void composeMysteryScreen(Composer &composer)
{
    static const QHash<ScreenKind, void (*)(Composer &, const Mystery &)> composers{
        {ScreenKind::List, composeList}, {ScreenKind::Card, composeCard},     {ScreenKind::Intro, composeIntro},
        {ScreenKind::Step, composeStep}, {ScreenKind::Ending, composeEnding}, {ScreenKind::Summary, composeSummary},
    };
    composers.value(composer.screen.kind)(composer, Mystery(composer.snapshot, composer.screen.file));
}

} // namespace itomaki
