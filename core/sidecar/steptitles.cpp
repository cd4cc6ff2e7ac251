#include "core/sidecar/steptitles.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/mod/parts.h"
#include "core/mod/sidecarfiles.h"
#include "core/sidecar/fieldids.h"

#include <QJsonObject>

namespace itomaki {

QString stepTitle(const Item &item, const Address &step)
{
    if (!sidecarFile(item, stepTitlesFileName))
        return {};
    const Result<QJsonObject> titles = readSidecarJson(item, stepTitlesFileName);
    const QString id = FieldIds(item).idOf(partOf(item.snapshot(), step));
    return titles ? titles->value(id).toString().left(limits::stepTitle) : QString();
}

Status setStepTitle(Snapshot &snapshot, const QString &itemFile, const Address &step, const QString &title)
{
    const Item item(snapshot, itemFile);
    Result<QJsonObject> titles = readSidecarJson(item, stepTitlesFileName);
    if (!titles)
        return titles.error();
    titles->insert(FieldIds(item).idOf(partOf(snapshot, step)),
                   title.isEmpty() ? QJsonValue(QJsonValue::Undefined) : title);
    return writeSidecarJson(snapshot, itemFile, stepTitlesFileName, *titles);
}

QString authorsTitle(const Item &item, const Address &part)
{
    const std::optional<int> step = part.step();
    const QString title = step ? stepTitle(item, part).simplified() : QString();
    return title.isEmpty() ? partTitle(item.snapshot(), part)
                           : Tr::tr("%1: %2").arg(Tr::tr("Step %1").arg(*step + 1), title);
}

Status moveStepTitles(Snapshot &snapshot, const QString &itemFile, const Item &old, const Moves &moves)
{
    const Result<QJsonObject> titles = readSidecarJson(old, stepTitlesFileName);
    if (!titles)
        return titles.error();
    const FieldIds oldIds(old);
    const FieldIds ids({snapshot, itemFile});
    QJsonObject moved;
    for (auto title = titles->begin(); title != titles->end(); ++title) {
        if (const Address step = oldIds.addressOf(title.key()); step.isNull())
            moved.insert(title.key(), *title);
        else if (const Address now = moves.after(step); !now.isNull())
            moved.insert(ids.idOf(now), *title);
    }
    return moved == *titles ? ok() : writeSidecarJson(snapshot, itemFile, stepTitlesFileName, moved);
}

Status carryStepTitles(Snapshot &snapshot, const QString &itemFile, const Item &source, const Moves &copies)
{
    const Result<QJsonObject> titles = readSidecarJson(source, stepTitlesFileName);
    if (!titles)
        return titles.error();
    const FieldIds ids(source);
    for (auto title = titles->begin(); title != titles->end(); ++title) {
        const std::optional<Address> copy = copies.find(ids.addressOf(title.key()));
        if (Status kept = copy ? setStepTitle(snapshot, itemFile, *copy, title->toString()) : ok(); !kept)
            return kept;
    }
    return ok();
}

} // namespace itomaki
