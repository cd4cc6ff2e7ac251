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

QString prizeLine(const Snapshot &snapshot, const Prize &prize)
{
    QString words = oneLine(prizeLabel(snapshot, prize));
    if (const std::optional<int> amount = wholeNumber(prize.value); amount && prize.spec->value == PrizeValue::Number)
        words = QString::asprintf("%+d ", *amount) + prize.spec->code;
    else if (prize.spec->value == PrizeValue::Nothing)
        words = '+' + prize.spec->code;
    return '(' + words.toUpper() + ')';
}

OutcomeLines outcomeLines(const Snapshot &snapshot, const QString &file, int option, bool success)
{
    const Event event(snapshot, file);
    OutcomeLines lines;
    // The game's own words, as it has them in English.
    if (event.canFail(option))
        lines.test = QString("(%1 check: %2)")
                         .arg(oneLine(event.test(option)).toLower(), QLatin1String(success ? "success" : "failure"));
    QStringList prizes;
    for (const Prize &prize : event.prizes(option, success)) {
        if (isTold(prize))
            prizes.append(prizeLine(snapshot, prize));
    }
    lines.prizes = prizes.join(' ');
    return lines;
}

int outcomeLineCount(const Snapshot &snapshot, const QString &file, int option, bool success)
{
    const Event event(snapshot, file);
    return event.canFail(option) + std::ranges::any_of(event.prizes(option, success), isTold);
}

} // namespace itomaki
