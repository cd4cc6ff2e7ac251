#include "core/base/tr.h"
#include "core/schema/keys.h"
#include "core/schema/tables.h"

namespace itomaki::tables {
namespace {

Field spriteField(const QString &key, ArtSlot slot, const QString &box, Need need, const QString &help)
{
    return {.key = key,
            .type = FieldType::Picture,
            .label = artSpec(slot).label,
            .help = help,
            .need = need,
            .slot = slot,
            .group = Group::Sprites,
            .box = box};
}

QList<Field> statFields()
{
    QList<Field> fields;
    // In the order in which the game's example has them.
    for (const char *name : {"strength", "dexterity", "perception", "charisma", "knowledge", "luck"}) {
        const QString key = QLatin1String(name);
        fields.append(
            {.key = key,
             .type = FieldType::Number,
             .label = choiceLabel(choices::stats(), key),
             .help = Tr::tr("A test passes if the stat is at least one twelve-sided die. No range is documented."),
             .need = Need::Expected,
             .group = Group::Stats});
    }
    return fields;
}

QList<Field> outfitFields(int index)
{
    const QChar letter = keys::letter(index);
    const QString capital = keys::capital(index);
    return {
        {.key = QString("portrait_") + letter,
         .type = FieldType::Picture,
         .label = Tr::tr("Portrait %1").arg(capital),
         .help = Tr::tr("The player picks one of two outfits, and the game needs a portrait for each."),
         .need = Need::Required,
         .slot = ArtSlot::Portrait,
         .group = Group::Outfits,
         .box = "outfits.art" + capital},
        {.key = QString("name_") + letter,
         .label = Tr::tr("Outfit %1").arg(capital),
         .help = Tr::tr("What the outfit is called."),
         .role = TextRole::ProperName,
         .group = Group::Outfits,
         .box = "outfits.name" + capital},
    };
}

Field perkPackField(int index)
{
    return {.key = QString("perkpack_") + keys::letter(index),
            .type = FieldType::Choice,
            .label = Tr::tr("Perks %1").arg(keys::capital(index)),
            .help = Tr::tr("A pack of two perks that belong to this character."),
            .choices = choices::perkPacks(),
            .group = Group::Perks};
}

SectionSpec characterSection()
{
    QList<Field> fields{
        {.key = "name",
         .label = Tr::tr("Name"),
         .help = Tr::tr("What the character is called."),
         .need = Need::Required,
         .role = TextRole::ProperName,
         .box = "selection.name"},
        {.key = "author",
         .label = Tr::tr("Author"),
         .help = Tr::tr("Who made this character."),
         .role = TextRole::Credit,
         .group = Group::Details},
        {.key = "contact",
         .label = Tr::tr("Contact"),
         .help = Tr::tr("How players can reach the author."),
         .role = TextRole::Credit,
         .group = Group::Details},
    };
    fields += statFields();
    fields += {
        spriteField("sprite_icon", ArtSlot::CharacterIcon, "selection.icon", Need::Expected,
                    Tr::tr("Stands for the character on the selection screen. It is never see-through.")),
        spriteField("sprite_back", ArtSlot::Back, "sprites.back", Need::Expected,
                    Tr::tr("The character seen from behind. The green around the figure is see-through.")),
        spriteField("sprite_house", ArtSlot::House, "sprites.house", Need::Expected,
                    Tr::tr("The character seen from the front. The green around the figure is see-through.")),
        spriteField("sprite_chibi", ArtSlot::Chibi, "sprites.chibi", Need::Optional,
                    Tr::tr("A small figure for the start of an investigation, with green all around it.")),
    };
    fields += outfitFields(0) + outfitFields(1);
    fields += {
        {.key = "menu_tag",
         .type = FieldType::Text,
         .label = Tr::tr("Tag"),
         .help = Tr::tr("Two lines of about 25 characters: an occupation, and by custom the same in Japanese."),
         .box = "selection.tag"},
        {.key = "menu_desc",
         .type = FieldType::Text,
         .label = Tr::tr("Description"),
         .help = Tr::tr("By custom the name, then age and sex, an empty line, and who they are."),
         .box = "selection.text"},
        perkPackField(0),
        perkPackField(1),
    };
    return {.name = "character", .label = Tr::tr("Character"), .screen = "selection", .fields = fields};
}

SectionSpec statusSection()
{
    const QString always = Tr::tr("Drawn over the portrait while the character has this.");
    const QString low = Tr::tr("Drawn over the portrait while this is below 10.");
    const Choices layers{
        {"low_stamina", Tr::tr("Low stamina")},
        {"low_reason", Tr::tr("Low reason")},
        {"ritual_mask", Tr::tr("Ritual mask")},
        {"karukosa_mask", Tr::tr("Karukosa mask")},
        {"crestfallen_mask", Tr::tr("Crestfallen mask")},
        {"cursed_signs", Tr::tr("Cursed signs")},
        {"broken_nose", Tr::tr("Broken nose")},
        {"insmasu_look", Tr::tr("Insmasu look")},
        {"slit_mouth", Tr::tr("Slit mouth")},
        {"hunger", Tr::tr("Hunger")},
    };
    SectionSpec section{.name = "status", .label = Tr::tr("Status layers"), .screen = "outfits", .optional = true};
    for (const Choice &layer : layers)
        section.fields.append({.key = layer.value,
                               .type = FieldType::Picture,
                               .label = layer.label,
                               .help = layer.value.startsWith("low_") ? low : always,
                               .slot = ArtSlot::Layer});
    return section;
}

SectionSpec bonusSection()
{
    Choices types;
    for (const PrizeSpec &bonus : bonusSpecs())
        types.append({bonus.code, bonus.label});
    SectionSpec section{
        .name = "starting_bonus", .label = Tr::tr("Starting bonus"), .screen = "selection", .optional = true};
    for (int index = 0; index < keys::maxBonuses; ++index) {
        const QString type = QString("type_") + keys::letter(index);
        section.fields += {
            {.key = type,
             .type = FieldType::Choice,
             .label = Tr::tr("Bonus %1").arg(keys::capital(index)),
             .help = Tr::tr("Something that the character has from the start, for better or worse."),
             .choices = types},
            {.key = QString("name_") + keys::letter(index),
             .type = FieldType::PrizeValue,
             .label = Tr::tr("Value"),
             .help = Tr::tr("Which one, or how much."),
             .prizeKey = type,
             .prizeNamed = bonusSpec},
        };
    }
    return section;
}

SectionSpec personalEventsSection()
{
    SectionSpec section{
        .name = "linked_events", .label = Tr::tr("Personal events"), .screen = "selection", .optional = true};
    for (int index = 0; index < keys::maxPersonalEvents; ++index) {
        const keys::PersonalEvent names = keys::personalEvent(index);
        section.fields += {
            {.key = names.event,
             .type = FieldType::EventLink,
             .label = Tr::tr("Event %1").arg(keys::capital(index)),
             .help = Tr::tr("An event that only this character meets. It is installed with the random events, in a "
                            "folder of its own.")},
            {.key = names.place,
             .type = FieldType::Choice,
             .label = Tr::tr("Place"),
             .help = Tr::tr("The place whose icon goes with the event."),
             .need = Need::Expected,
             .choices = choices::places(),
             .when = [names](const Values &events) { return events.has(names.event); }},
        };
    }
    return section;
}

} // namespace

QList<SectionSpec> characterSections()
{
    return {characterSection(), statusSection(), bonusSection(), personalEventsSection()};
}

} // namespace itomaki::tables
