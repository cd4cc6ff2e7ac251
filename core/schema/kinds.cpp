#include "core/base/application.h"
#include "core/base/tr.h"
#include "core/schema/tables.h"

namespace itomaki {

const QList<KindSpec> &kindSpecs()
{
    return inSpokenLanguage([] {
        return QList<KindSpec>{
            {.kind = Kind::Mystery,
             .section = "mystery",
             .aboutKey = "description",
             .folder = mysteryFolder,
             .label = Tr::tr("Mystery"),
             .sections = tables::mysterySections()},
            {.kind = Kind::Event,
             .section = "event",
             .aboutKey = "about",
             .folder = customFolder,
             .label = Tr::tr("Event"),
             .sections = {tables::eventSection()},
             .starter = {{"flavor", Tr::tr("Describe what the player finds.")},
                         {"options", "1"},
                         {"optiona", Tr::tr("name the choice")},
                         {"testa", "story"},
                         {"successa", Tr::tr("Tell what happens next.")}}},
            {.kind = Kind::Enemy,
             .section = "enemy",
             .aboutKey = "intro",
             .folder = customFolder,
             .label = Tr::tr("Enemy"),
             .sections = {tables::enemySection()},
             .starter = {{"type", "monster"},
                         {"intro", Tr::tr("Something steps out of the dark.")},
                         {"can_run", "1"},
                         {"health", "10"},
                         {"power", "10"},
                         {"damagevalue", "1"},
                         {"damagetype", "STA"},
                         {"exp", "10"},
                         {"hit01", Tr::tr("It strikes you!")},
                         {"hit02", Tr::tr("It lunges at you!")},
                         {"hit03", Tr::tr("It drags you down!")},
                         {"artfreq", "30"}}},
            {.kind = Kind::Character,
             .section = "character",
             .aboutKey = "menu_desc",
             .folder = characterFolder,
             .label = Tr::tr("Character"),
             .sections = tables::characterSections()},
        };
    });
}

bool isKindFolder(const QString &folderName)
{
    return std::ranges::count(kindFolders, folderName.toLower()) > 0;
}

const KindSpec &kindSpec(Kind kind)
{
    static const KindSpec unknown{.folder = customFolder};
    const auto found = std::ranges::find(kindSpecs(), kind, &KindSpec::kind);
    return found == kindSpecs().end() ? unknown : *found;
}

const QList<SectionSpec> &sectionSpecs(Kind kind)
{
    return kindSpec(kind).sections;
}

QString groupLabel(Group group)
{
    static const QMap<Group, QString> labels{
        {Group::Stats, Tr::tr("Stats")},         {Group::Perks, Tr::tr("Perks")},
        {Group::Outfits, Tr::tr("Outfits")},     {Group::Sprites, Tr::tr("Sprites")},
        {Group::Look, Tr::tr("Look and sound")}, {Group::Effects, Tr::tr("Effects")},
        {Group::Fight, Tr::tr("The fight")},     {Group::Victory, Tr::tr("After the victory")},
        {Group::Details, Tr::tr("Details")}};
    return labels.value(group);
}

} // namespace itomaki
