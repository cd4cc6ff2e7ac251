#include "core/base/tr.h"
#include "core/schema/keys.h"
#include "core/schema/tables.h"
#include "core/schema/usage.h"

namespace itomaki::tables {
namespace {

SectionSpec detailsSection()
{
    return {
        .name = "mystery",
        .label = Tr::tr("Mystery"),
        .screen = "list",
        .fields = {
            {.key = "name",
             .label = Tr::tr("Title"),
             .help = Tr::tr("Shown in the list of mysteries, where the game's own are in capitals. The intro does "
                            "not show it, so you may want to begin its first page with it."),
             .need = Need::Required,
             .box = "list.name"},
            {.key = "author",
             .label = Tr::tr("Author"),
             .help = Tr::tr("Your name, shown in the list of mysteries."),
             .role = TextRole::Credit,
             .box = "list.author"},
            {.key = "art",
             .type = FieldType::Picture,
             .label = Tr::tr("Icon"),
             .help = Tr::tr("The small picture beside the title in the list of mysteries."),
             .need = Need::Advised,
             .slot = ArtSlot::Icon},
            {.key = "description",
             .type = FieldType::Text,
             .label = Tr::tr("Description"),
             .help = Tr::tr("Shown when the player points at the mystery in the list.")},
            {.key = "custom_ui",
             .type = FieldType::Picture,
             .label = Tr::tr("Your own town screen"),
             .help = Tr::tr("Replaces the town screen. The background shows through whatever you paint green. "
                            "Leave it empty for the standard town."),
             .slot = ArtSlot::Ui,
             .group = Group::Look,
             .box = "step.background"},
            {.key = "mystery_sound",
             .type = FieldType::Music,
             .label = Tr::tr("Music"),
             .help = Tr::tr("Plays while the player investigates: one of the game's themes, or any song of your own."),
             .choices = choices::themes(),
             .group = Group::Look},
            {.key = "combat_sound",
             .type = FieldType::Music,
             .label = Tr::tr("Fight music"),
             .help = Tr::tr("Plays during fights: one of the game's themes, or any song of your own."),
             .choices = choices::themes(),
             .group = Group::Look},
        }};
}

SectionSpec placesSection()
{
    SectionSpec section{.name = "restricted_locations", .label = Tr::tr("Town"), .screen = "step", .optional = true};
    const QString help = Tr::tr("A closed place cannot be visited during this mystery, so no step may lead there. "
                                "Home is always open.");
    for (const Choice &place : choices::places())
        section.fields.append({.key = place.value,
                               .type = FieldType::Flag,
                               .label = place.label,
                               .help = help,
                               .fallback = "1",
                               .bare = true});
    return section;
}

SectionSpec cardSection(int card)
{
    SectionSpec section{
        .name = keys::cardSection(card),
        .label = Tr::tr("Card %1").arg(keys::capital(card)),
        .screen = "card",
        .optional = true,
        .role = SectionRole::Card,
        .index = card,
        .fields = {
            {.key = "name",
             .label = Tr::tr("Name"),
             .help = Tr::tr("A card is something that the player holds until the mystery ends, such as a key or a "
                            "wound. It can change their stats, and unlock an option."),
             .need = Need::Required,
             .role = TextRole::ProperName,
             .box = "card.name"},
            {.key = "trigger",
             .type = FieldType::Choice,
             .label = Tr::tr("Given"),
             .help = Tr::tr("The player holds the card from the start, or wins it as the result of an option."),
             .choices = choices::cardTriggers()},
            {.key = "art",
             .type = FieldType::Picture,
             .label = Tr::tr("Art"),
             .help = Tr::tr("The picture on the card."),
             .need = Need::Advised,
             .slot = ArtSlot::Card,
             .box = "card.art"},
            {.key = "flavor",
             .type = FieldType::Text,
             .label = Tr::tr("Text"),
             .help = Tr::tr("Two parts with two empty lines between them: a line of story, then what the card does. "
                            "The tags are drawn in the gap."),
             .need = Need::Advised,
             .box = "card.text"},
            {.key = "tags",
             .label = Tr::tr("Tags"),
             .help = Tr::tr("Drawn in the gap of the card's text, by custom in square brackets: [STATUS]."),
             .box = "card.name"},
        }};
    for (int effect = 0; effect < 2; ++effect) {
        const QString letter = keys::letter(effect);
        section.fields.append({.key = letter + "_effect",
                               .type = FieldType::Choice,
                               .label = Tr::tr("Effect %1").arg(effect + 1),
                               .help = Tr::tr("What the card changes. Changes to stats, and those made while the "
                                              "card is held, are undone when the mystery ends."),
                               .choices = choices::cardEffects(),
                               .group = Group::Effects,
                               .amountKey = letter + "_value"});
        section.fields.append({.key = letter + "_value",
                               .type = FieldType::Number,
                               .label = Tr::tr("Amount"),
                               .help = Tr::tr("A whole number; a negative one takes away."),
                               .need = Need::Expected,
                               .bare = true,
                               .group = Group::Effects,
                               .when = [letter](const Values &values) {
                                   return values.has(letter + "_effect") || values.has(letter + "_value");
                               }});
    }
    return section;
}

void addPages(SectionSpec &section, QString (*keyOf)(int))
{
    for (int page = 0; page < keys::maxPages; ++page)
        section.fields.append({.key = keyOf(page),
                               .type = FieldType::Text,
                               .label = Tr::tr("Page %1").arg(page + 1),
                               .help = Tr::tr("One of up to four pages, which the player reads in turn. The game "
                                              "wraps lines at spaces; Enter starts a new one."),
                               .need = page == 0 ? Need::Required : Need::Optional,
                               .box = section.screen + ".text",
                               .position = {Series::Pages, page}});
}

SectionSpec introSection()
{
    SectionSpec section{.name = "intro",
                        .label = Tr::tr("Intro"),
                        .screen = "intro",
                        .fields = {
                            {.key = "art",
                             .type = FieldType::Picture,
                             .label = Tr::tr("Art"),
                             .help = Tr::tr("Stands beside every page of the intro."),
                             .need = Need::Advised,
                             .slot = ArtSlot::Intro,
                             .box = "intro.art"},
                        }};
    addPages(section, keys::introPage);
    return section;
}

bool hasFinalStep(const Values &progress)
{
    for (int step = 0; step < keys::maxSteps; ++step) {
        if (progress.text(keys::step(step).place).trimmed().toLower() == QLatin1String("ending"))
            return true;
    }
    return false;
}

SectionSpec progressSection()
{
    SectionSpec section{
        .name = "progress",
        .label = Tr::tr("Steps"),
        .screen = "step",
        .fields = {
            {.key = "location",
             .label = Tr::tr("Final location"),
             .help = Tr::tr("Where the mystery ends. The last button reads INVESTIGATE and this name."),
             .need = Need::Required,
             .role = TextRole::ProperName,
             .box = "step.final",
             .neededWhen = hasFinalStep},
            {.key = "background",
             .type = FieldType::Picture,
             .label = Tr::tr("Background"),
             .help = Tr::tr("The view at the top of the screen during every step. The text covers its right third."),
             .need = Need::Advised,
             .slot = ArtSlot::Background,
             .box = "step.background"},
        }};
    for (int index = 0; index < keys::maxSteps; ++index) {
        const keys::Step step = keys::step(index);
        section.fields.append({.key = step.place,
                               .type = FieldType::Choice,
                               .label = Tr::tr("Place"),
                               .help = Tr::tr("Where the player has to investigate. The mystery ends after the "
                                              "step at the final location."),
                               .need = Need::Required,
                               .choices = choices::stepPlaces(),
                               .position = {Series::Steps, index}});
        section.fields.append(
            {.key = step.text,
             .type = FieldType::Text,
             .label = Tr::tr("Text"),
             .help = Tr::tr("Shown before this investigation. It should tell the player where to go."),
             .box = "step.text",
             .position = {Series::Steps, index}});
        section.fields.append({.key = step.event,
                               .type = FieldType::EventLink,
                               .label = Tr::tr("Event"),
                               .help = Tr::tr("What happens when the player investigates here. Without an event of "
                                              "your own, the game picks a random one."),
                               .position = {Series::Steps, index}});
    }
    return section;
}

SectionSpec endingSection(int ending)
{
    SectionSpec section{.name = keys::endingSection(ending),
                        .label = Tr::tr("Ending %1").arg(keys::capital(ending)),
                        .screen = "ending",
                        .optional = ending > 0,
                        .role = SectionRole::Ending,
                        .index = ending,
                        .fields = {
                            {.key = "end_title",
                             .label = Tr::tr("Title"),
                             .help = Tr::tr("The player gets ending A, unless the outcome of an option sets another."),
                             .need = Need::Required,
                             .certainty = Certainty::Assumed,
                             .box = "ending.title"},
                            {.key = "end_img",
                             .type = FieldType::Picture,
                             .label = Tr::tr("Art"),
                             .help = Tr::tr("Stands beside every page of this ending."),
                             .need = Need::Advised,
                             .slot = ArtSlot::Ending,
                             .box = "ending.art"},
                        }};
    addPages(section, keys::endingPage);
    return section;
}

SectionSpec summarySection()
{
    SectionSpec section{
        .name = "big_ending",
        .label = Tr::tr("Summaries"),
        .screen = "summary",
        .optional = true,
        .fields = {
            {.key = "end_txt",
             .type = FieldType::Text,
             .label = Tr::tr("Summary"),
             .help = Tr::tr("A sentence or two on how it ended, shown beside the player's rewards."),
             .box = "summary.text",
             .when = [](const Values &values) { return values.has("end_txt") || !hasSeveralEndings(values.document); }},
        }};
    for (int ending = 0; ending < keys::maxEndings; ++ending)
        section.fields.append(
            {.key = keys::summary(ending),
             .type = FieldType::Text,
             .label = Tr::tr("Summary %1").arg(keys::capital(ending)),
             .help = Tr::tr("A sentence or two on how it ended, shown beside the player's rewards after this ending."),
             .box = "summary.text",
             .position = {Series::Summaries, ending},
             .when = [ending](const Values &values) {
                 return values.has(keys::summary(ending))
                     || (hasSeveralEndings(values.document)
                         && (ending == 0 || isInUse(values.document, keys::endingSection(ending))));
             }});
    return section;
}

} // namespace

QList<SectionSpec> mysterySections()
{
    return {detailsSection(),  placesSection(),  cardSection(0),   cardSection(1),   introSection(),
            progressSection(), endingSection(0), endingSection(1), endingSection(2), summarySection()};
}

} // namespace itomaki::tables
