#include "core/mod/character.h"

#include "core/base/tr.h"
#include "core/mod/event.h"

namespace itomaki {

qint64 statTotal(const Snapshot &snapshot, const QString &character)
{
    qint64 total = 0;
    for (const Choice &stat : choices::stats())
        total += numberOrDefault(snapshot, {character, "character", stat.value});
    return total;
}

QString statTotalLabel(qint64 total)
{
    if (total == usualStatTotal)
        return Tr::tr("Total %1, as usual").arg(total);
    return (total > usualStatTotal ? Tr::tr("Total %1: %2 more than the usual %3")
                                   : Tr::tr("Total %1: %2 less than the usual %3"))
        .arg(total)
        .arg(std::abs(total - usualStatTotal))
        .arg(usualStatTotal);
}

} // namespace itomaki
