#pragma once

#include "core/schema/choices.h"
#include "core/schema/gamenames.h"
#include "core/schema/quantity.h"

namespace itomaki {

/// What the `number` key beside a prize holds.
enum class PrizeValue { Number, Name, Nothing, Event, Enemy, Card, Ending, Undocumented };

enum class Works { Yes, Disputed, No };

struct PrizeSpec
{
    QString code;
    QString label;
    PrizeValue value = PrizeValue::Number;
    std::optional<Quantity> quantity; ///< What a number changes, if the player's sheet has it.
    NameList names = NameList::Items; ///< For PrizeValue::Name.
    Works asMain = Works::Yes;
    Works asExtra = Works::No;

    Works worksAs(bool extra) const { return extra ? asExtra : asMain; }
    bool leadsOn() const { return value == PrizeValue::Event || value == PrizeValue::Enemy; }
    bool isRandom() const { return value == PrizeValue::Nothing || names == NameList::ItemPools; }
};

const QList<PrizeSpec> &prizeSpecs();
/// Ignores letter case; null for a prize that the format lacks.
const PrizeSpec *prizeSpec(QStringView code);
/// What a character can start with. Unlike the prizes of the same names, all of these take a value.
const QList<PrizeSpec> &bonusSpecs();
const PrizeSpec *bonusSpec(QStringView code);
/// Every prize, of which those that work in the slot are offered.
Choices prizeChoices(bool extra);

} // namespace itomaki
