#include "core/schema/prizes.h"

#include "core/base/tr.h"

#include <algorithm>

namespace itomaki {

const QList<PrizeSpec> &prizeSpecs()
{
    using Value = PrizeValue;
    using enum PrizeSlots;
    static const QList<PrizeSpec> specs{
        {"stamina", Tr::tr("Stamina"), Value::Number, Both},
        {"reason", Tr::tr("Reason"), Value::Number, Both},
        {"doom", Tr::tr("Doom"), Value::Number, Both},
        {"experience", Tr::tr("Experience"), Value::Number, Both},
        {"funds", Tr::tr("Funds"), Value::Number},
        {"trigger_event", Tr::tr("Go on to an event"), Value::Event},
        {"trigger_enemy", Tr::tr("Start a fight"), Value::Enemy},
        {"card_add", Tr::tr("Grant card"), Value::Card},
        {"ending_trigger", Tr::tr("Set the ending"), Value::Ending, Extra},
        {"item", Tr::tr("Item"), Value::Name, Main, NameList::Items},
        {"itempool", Tr::tr("Item from a pool"), Value::Name, Main, NameList::ItemPools},
        {"curse_ex", Tr::tr("Curse"), Value::Name, Main, NameList::Curses},
        {"spell_ex", Tr::tr("Spell"), Value::Name, Main, NameList::Spells},
        {"injury_ex", Tr::tr("Injury"), Value::Name, Main, NameList::Injuries},
        {"ally_ex", Tr::tr("Ally"), Value::Name, Main, NameList::Allies},
        {"curse", Tr::tr("Random curse"), Value::Nothing},
        {"spell", Tr::tr("Random spell"), Value::Nothing},
        {"injury", Tr::tr("Random injury"), Value::Nothing},
        {"ally", Tr::tr("Random ally"), Value::Nothing},
        {"card_remove", Tr::tr("Remove card (undocumented)"), Value::Undocumented, Both},
        {"combat_mystery", Tr::tr("Mystery fight (undocumented)"), Value::Undocumented, Both},
    };
    return specs;
}

const PrizeSpec *prizeSpec(QStringView code)
{
    const auto found = std::ranges::find_if(prizeSpecs(), [wanted = code.trimmed()](const PrizeSpec &spec) {
        return wanted.compare(spec.code, Qt::CaseInsensitive) == 0;
    });
    return found == prizeSpecs().end() ? nullptr : &*found;
}

Choices prizeChoices(bool extra)
{
    Choices list;
    for (const PrizeSpec &spec : prizeSpecs()) {
        const bool works = spec.allowedIn != (extra ? PrizeSlots::Main : PrizeSlots::Extra);
        list.append({spec.code, spec.label, works && spec.value != PrizeValue::Undocumented});
    }
    return list;
}

} // namespace itomaki
