#include "core/schema/quantity.h"

#include "core/schema/prizes.h"

namespace itomaki {
namespace {

const QStringList &quantityCodes()
{
    static const QStringList codes{"strength", "dexterity",   "perception",    "knowledge", "charisma",
                                   "luck",     "stamina",     "reason",        "doom",      "experience",
                                   "funds",    "damage_deal", "damage_receive"};
    return codes;
}

} // namespace

std::optional<Quantity> quantityNamed(const QString &code)
{
    if (code == "exp")
        return Quantity::Experience;
    const qsizetype index = quantityCodes().indexOf(code);
    return index < 0 ? std::nullopt : std::optional(Quantity(index));
}

QString quantityCode(Quantity quantity)
{
    return quantityCodes()[int(quantity)];
}

QString quantityLabel(Quantity quantity)
{
    const QString code = quantityCode(quantity);
    const PrizeSpec *prize = prizeSpec(code);
    return prize ? prize->label : choiceLabel(choices::cardEffects(), code);
}

Sheet Sheet::ordinary()
{
    Sheet sheet;
    for (int stat = 0; stat < statCount; ++stat)
        sheet[Quantity(stat)] = 7;
    sheet[Quantity::Stamina] = 17;
    sheet[Quantity::Reason] = 17;
    sheet[Quantity::Funds] = 4;
    return sheet;
}

} // namespace itomaki
