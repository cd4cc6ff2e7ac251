#pragma once

#include "core/schema/choices.h"
#include "core/schema/gamenames.h"

namespace itomaki {

/// What the `number` key beside a prize holds.
enum class PrizeValue { Number, Name, Nothing, Event, Enemy, Card, Ending, Undocumented };

enum class PrizeSlots { Main, Extra, Both };

struct PrizeSpec
{
    QString code;
    QString label;
    PrizeValue value = PrizeValue::Number;
    PrizeSlots allowedIn = PrizeSlots::Main;
    NameList names = NameList::Items; ///< For PrizeValue::Name.
};

const QList<PrizeSpec> &prizeSpecs();
/// Ignores letter case; null for a prize that the format lacks.
const PrizeSpec *prizeSpec(QStringView code);
/// Every prize, of which those that work in the slot are offered.
Choices prizeChoices(bool extra);

} // namespace itomaki
