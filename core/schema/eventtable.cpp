#include "core/base/tr.h"
#include "core/schema/keys.h"
#include "core/schema/prizes.h"
#include "core/schema/tables.h"
#include "core/schema/usage.h"

namespace itomaki::tables {
namespace {

Field textBoxEdge(const QString &key, const QString &label, int maximum)
{
    return {.key = key,
            .type = FieldType::Number,
            .label = label,
            .help = Tr::tr("An edge of your own text box, in pixels from the top left of the screen."),
            .minimum = 0,
            .maximum = double(maximum),
            .when = [](const Values &event) { return event.number("big") == 2 && event.number("draw_ui") == 0; }};
}

bool playsSound(const Values &event)
{
    for (int option = 0; option < optionCount(event.document); ++option) {
        if (event.text(keys::outcome(option, true).effect) == "sound"
            || (testCanFail(event.text(keys::option(option).test))
                && event.text(keys::outcome(option, false).effect) == "sound"))
            return true;
    }
    return false;
}

QList<Field> eventDetails()
{
    return {
        {.key = "name",
         .label = Tr::tr("Title"),
         .help = Tr::tr("Shown in the bar above the event."),
         .need = Need::Required,
         .box = "event.title"},
        {.key = "location",
         .type = FieldType::Choice,
         .label = Tr::tr("Location"),
         .help = Tr::tr("Where the player can meet a random event. An event on a step happens at that step's place."),
         .choices = choices::eventLocations(),
         .group = Group::Details},
        {.key = "ending",
         .type = FieldType::Flag,
         .label = Tr::tr("End the mystery early"),
         .help = Tr::tr("After this event the player goes straight to the ending."),
         .fallback = "0",
         .group = Group::Victory},
        {.key = "character",
         .type = FieldType::Name,
         .label = Tr::tr("Only for this character"),
         .help = Tr::tr("Keeps the event for one player character. Leave it empty for everyone."),
         .names = NameList::Characters,
         .group = Group::Details},
        {.key = "author",
         .label = Tr::tr("Author"),
         .help = Tr::tr("Who made this event."),
         .role = TextRole::Credit,
         .group = Group::Details},
        {.key = "contact",
         .label = Tr::tr("Contact"),
         .help = Tr::tr("How players can reach the author."),
         .role = TextRole::Credit,
         .group = Group::Details},
        {.key = "flavor",
         .type = FieldType::Text,
         .label = Tr::tr("Text"),
         .help = Tr::tr("What the player reads before choosing. It is centred in its box."),
         .need = Need::Required,
         .box = "event.text"},
        {.key = "options",
         .type = FieldType::Number,
         .label = Tr::tr("Options"),
         .help = Tr::tr("How many buttons the player can choose from, one to three."),
         .need = Need::Required,
         .minimum = 1,
         .maximum = keys::maxOptions,
         .group = Group::Details},
        {.key = "image",
         .type = FieldType::Picture,
         .label = Tr::tr("Art"),
         .help = Tr::tr("The event's picture. Without one, the game shows stock art."),
         .slot = ArtSlot::Event,
         .box = "event.art"},
        {.key = "big",
         .type = FieldType::Choice,
         .label = Tr::tr("Art size"),
         .help = Tr::tr("Small art stands beside the text. Big art fills the screen behind it."),
         .choices = choices::artSizes()},
        {.key = "draw_ui",
         .type = FieldType::Flag,
         .label = Tr::tr("Standard text box"),
         .help = Tr::tr("Turn this off to place the text box yourself."),
         .fallback = "1",
         .when = [](const Values &event) { return event.number("big") == 2; }},
        textBoxEdge("x1", Tr::tr("Left"), 512),
        textBoxEdge("y1", Tr::tr("Top"), 288),
        textBoxEdge("x2", Tr::tr("Right"), 512),
        textBoxEdge("y2", Tr::tr("Bottom"), 288),
        {.key = "wavy_art",
         .type = FieldType::Flag,
         .label = Tr::tr("Wavy art"),
         .help = Tr::tr("Makes the picture ripple."),
         .fallback = "0",
         .group = Group::Look},
        {.key = "wavy_speed",
         .type = FieldType::Decimal,
         .label = Tr::tr("Wave speed"),
         .help = Tr::tr("How fast the picture ripples, usually from 0.01 to 2."),
         .minimum = 0.01,
         .group = Group::Look,
         .when = [](const Values &event) { return event.number("wavy_art") == 1; }},
        {.key = "about",
         .label = Tr::tr("About"),
         .help = Tr::tr("A short text shown when the player points at the event. There is room for about 20 letters."),
         .group = Group::Details},
        {.key = "load_sound",
         .type = FieldType::Sound,
         .label = Tr::tr("Sound"),
         .help = Tr::tr("Any sound of your own, played by each outcome whose effect is the event's sound."),
         .need = Need::Expected,
         .group = Group::Look,
         .neededWhen = playsSound},
    };
}

QList<Field> outcomeFields(int option, bool success)
{
    const keys::Outcome outcome = keys::outcome(option, success);
    const QString valueHelp = Tr::tr("How much of the result, or which one.");
    return {
        {.key = outcome.text,
         .type = FieldType::Text,
         .label = Tr::tr("Text"),
         .help = success
             ? Tr::tr("What the player reads after choosing this option, and passing its test if it has one.")
             : Tr::tr("What the player reads after failing the test."),
         .need = Need::Required,
         .box = "event.text"},
        {.key = outcome.prize,
         .type = FieldType::Choice,
         .label = Tr::tr("Result"),
         .help = Tr::tr("What the player gains or loses, or another event or a fight that comes before the next step. "
                        "The game allows only one of these here."),
         .choices = prizeChoices(false)},
        {.key = outcome.value,
         .type = FieldType::PrizeValue,
         .label = Tr::tr("Value"),
         .help = valueHelp,
         .prizeKey = outcome.prize},
        {.key = outcome.effect,
         .type = FieldType::Choice,
         .label = Tr::tr("Effect"),
         .help = Tr::tr("A flash or a sound that goes with the outcome."),
         .choices = choices::screenEffects(),
         .group = Group::Details},
        {.key = outcome.extraPrize,
         .type = FieldType::Choice,
         .label = Tr::tr("Extra result"),
         .help = Tr::tr("Sets the ending, or changes stamina, reason, doom or experience as well. The game takes no "
                        "other result here."),
         .choices = prizeChoices(true)},
        {.key = outcome.extraValue,
         .type = FieldType::PrizeValue,
         .label = Tr::tr("Value"),
         .help = valueHelp,
         .prizeKey = outcome.extraPrize},
    };
}

QList<Field> optionFields(int index)
{
    const keys::Option option = keys::option(index);
    const QList<Field> fields{
        {.key = option.required,
         .type = FieldType::Name,
         .label = Tr::tr("Needs"),
         .help = Tr::tr("Locks the option until the player has this: one of your mystery's cards, or an item, perk or "
                        "ally of the game's. We assume that your own cards count, but could not try it in the game."),
         .names = NameList::Cards},
        {.key = option.locked,
         .type = FieldType::Text,
         .label = Tr::tr("While locked"),
         .help = Tr::tr("What the button reads when the player lacks the card."),
         .box = "event.button",
         .when = [option](const Values &event) { return event.has(option.required) || event.has(option.locked); }},
        {.key = option.label,
         .type = FieldType::Text,
         .label = Tr::tr("Button"),
         .help = Tr::tr("What the button reads: two lines at most, which the game never wraps."),
         .need = Need::Required,
         .formOrder = -1,
         .box = "event.button"},
        {.key = option.test,
         .type = FieldType::Choice,
         .label = Tr::tr("Test"),
         .help = Tr::tr("Decides between success and failure. The game rolls a twelve-sided die and adds the place's "
                        "threat, from 0 to 2. The player passes if their stat is at least that. We assume that mods "
                        "roll as the game's own events do."),
         .need = Need::Required,
         .choices = choices::tests()},
    };
    const auto placed = [index](QList<Field> list, std::optional<bool> success) {
        for (Field &field : list)
            field.position = {Series::Options, index, success};
        return list;
    };
    return placed(fields, {}) + placed(outcomeFields(index, true), true) + placed(outcomeFields(index, false), false);
}

} // namespace

SectionSpec eventSection()
{
    SectionSpec section{.name = "event", .label = Tr::tr("Event"), .screen = "event", .fields = eventDetails()};
    for (int option = 0; option < keys::maxOptions; ++option)
        section.fields += optionFields(option);
    section.fields.append({.key = "active",
                           .type = FieldType::Unused,
                           .label = Tr::tr("Active"),
                           .help = Tr::tr("Obsolete: the game ignores it."),
                           .group = Group::Details});
    return section;
}

} // namespace itomaki::tables
