#include "core/screens/outcomelines.h"

#include "core/base/tr.h"
#include "core/mod/labels.h"

namespace itomaki {
namespace {

/// A player is not told where the story goes on, or which ending is set.
bool isTold(const Prize &prize)
{
    return prize.works() != Works::No && !prize.spec->leadsOn() && prize.spec->value != PrizeValue::Ending
        && prize.spec->value != PrizeValue::Undocumented;
}

} // namespace

OutcomeLines outcomeLines(const Snapshot &snapshot, const QString &file, int option, bool success)
{
    const Event event(snapshot, file);
    OutcomeLines lines;
    if (event.canFail(option)) {
        lines.test = (success ? Tr::tr("%1: SUCCESS") : Tr::tr("%1: FAILURE"))
                         .arg(oneLine(choiceLabel(choices::tests(), event.test(option))).toUpper());
    }
    QStringList prizes;
    for (const Prize &prize : event.prizes(option, success)) {
        if (isTold(prize))
            prizes.append(oneLine(prizeLabel(snapshot, prize)));
    }
    lines.prizes = prizes.join(", ");
    return lines;
}

int outcomeLineCount(const Snapshot &snapshot, const QString &file, int option, bool success)
{
    const Event event(snapshot, file);
    return event.canFail(option) + std::ranges::any_of(event.prizes(option, success), isTold);
}

} // namespace itomaki
