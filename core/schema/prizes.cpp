#include "core/schema/prizes.h"

#include "core/base/application.h"
#include "core/base/tr.h"

#include <algorithm>

namespace itomaki {

namespace {

const PrizeSpec *specWithCode(const QList<PrizeSpec> &specs, QStringView code)
{
    const auto found = std::ranges::find_if(
        specs, [wanted = code.trimmed()](const PrizeSpec &spec) { return isSameWord(wanted, spec.code); });
    return found == specs.end() ? nullptr : &*found;
}

} // namespace

const QList<PrizeSpec> &prizeSpecs()
{
    using Value = PrizeValue;
    using enum Works;
    return inSpokenLanguage([] {
        return QList<PrizeSpec>{
            {.code = "stamina", .label = Tr::tr("Stamina"), .quantity = Quantity::Stamina, .asExtra = Yes},
            {.code = "reason", .label = Tr::tr("Reason"), .quantity = Quantity::Reason, .asExtra = Yes},
            {.code = "doom", .label = Tr::tr("Doom"), .quantity = Quantity::Doom, .asExtra = Yes},
            {.code = "experience", .label = Tr::tr("Experience"), .quantity = Quantity::Experience, .asExtra = Yes},
            {.code = "funds", .label = Tr::tr("Funds"), .quantity = Quantity::Funds},
            {.code = "trigger_event", .label = Tr::tr("Go on to an event"), .value = Value::Event},
            {.code = "trigger_enemy", .label = Tr::tr("Start a fight"), .value = Value::Enemy},
            {.code = "card_add", .label = Tr::tr("Grant card"), .value = Value::Card, .asExtra = Disputed},
            {.code = "ending_trigger",
             .label = Tr::tr("Set the ending"),
             .value = Value::Ending,
             .asMain = No,
             .asExtra = Yes},
            {.code = "item", .label = Tr::tr("Item"), .value = Value::Name, .names = NameList::Items},
            {.code = "itempool",
             .label = Tr::tr("Item from a pool"),
             .value = Value::Name,
             .names = NameList::ItemPools},
            {.code = "curse_ex", .label = Tr::tr("Curse"), .value = Value::Name, .names = NameList::Curses},
            {.code = "spell_ex", .label = Tr::tr("Spell"), .value = Value::Name, .names = NameList::Spells},
            {.code = "injury_ex", .label = Tr::tr("Injury"), .value = Value::Name, .names = NameList::Injuries},
            {.code = "ally_ex", .label = Tr::tr("Ally"), .value = Value::Name, .names = NameList::Allies},
            {.code = "curse", .label = Tr::tr("Random curse"), .value = Value::Nothing},
            {.code = "spell", .label = Tr::tr("Random spell"), .value = Value::Nothing},
            {.code = "injury", .label = Tr::tr("Random injury"), .value = Value::Nothing},
            {.code = "ally", .label = Tr::tr("Random ally"), .value = Value::Nothing},
            {.code = "card_remove",
             .label = Tr::tr("Remove card (undocumented)"),
             .value = Value::Undocumented,
             .asExtra = Yes},
            {.code = "combat_mystery",
             .label = Tr::tr("Mystery fight (undocumented)"),
             .value = Value::Undocumented,
             .asExtra = Yes},
        };
    });
}

const PrizeSpec *prizeSpec(QStringView code)
{
    return specWithCode(prizeSpecs(), code);
}

const QList<PrizeSpec> &bonusSpecs()
{
    const auto named = [](const QString &code, const QString &label, NameList names) {
        return PrizeSpec{.code = code, .label = label, .value = PrizeValue::Name, .names = names};
    };
    return inSpokenLanguage([&] {
        return QList<PrizeSpec>{
            named("item", Tr::tr("Item"), NameList::Items),
            named("spell", Tr::tr("Spell"), NameList::Spells),
            named("status", Tr::tr("Perk or status"), NameList::Statuses),
            named("injury", Tr::tr("Injury"), NameList::Injuries),
            named("curse", Tr::tr("Curse"), NameList::Curses),
            {"funds", Tr::tr("Funds")},
            {"doom", Tr::tr("Doom")},
            {"bullets", Tr::tr("Bullets")},
            {"cigarettes", Tr::tr("Cigarettes")},
        };
    });
}

const PrizeSpec *bonusSpec(QStringView code)
{
    return specWithCode(bonusSpecs(), code);
}

Choices prizeChoices(bool extra)
{
    Choices list;
    for (const PrizeSpec &spec : prizeSpecs())
        list.append(
            {spec.code, spec.label, spec.worksAs(extra) == Works::Yes && spec.value != PrizeValue::Undocumented});
    return list;
}

} // namespace itomaki
