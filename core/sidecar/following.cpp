#include "core/sidecar/following.h"

#include "core/mod/sidecarfiles.h"
#include "core/sidecar/fieldids.h"
#include "core/sidecar/notes.h"
#include "core/sidecar/originals.h"
#include "core/sidecar/steptitles.h"
#include "core/sidecar/translation.h"

#include <QJsonObject>

namespace itomaki {
namespace {

Status moveTranslations(Snapshot &snapshot, const QString &itemFile, const Item &old, const Moves &moves)
{
    for (const QString &language : languagesOf(old)) {
        Result<Translation> translation = Translation::read(old, language);
        if (translation && translation->follow({snapshot, itemFile}, moves))
            std::ignore = translation->store(snapshot, itemFile);
    }
    return ok();
}

Status moveKitChoices(Snapshot &snapshot, const QString &itemFile, const Item &old, const Moves &moves)
{
    const Result<QJsonObject> kit = readSidecarJson(old, kitFileName);
    if (!kit)
        return kit.error();
    const FieldIds oldIds(old);
    const FieldIds ids({snapshot, itemFile});
    QJsonObject moved = *kit;
    if (const Address art = moves.after({oldIds.fileOf(kit->value("art").toString())}); !art.isNull())
        moved["art"] = ids.idOfFile(art.file);
    QJsonObject screens = kit->value("ids").toObject();
    for (QJsonValueRef id : screens) {
        if (const Address field = oldIds.addressOf(id.toString()); id.isString() && !field.isNull()) {
            const Address now = moves.after(field);
            id = now.isNull() ? QJsonValue() : ids.idOf(now);
        }
    }
    if (!screens.isEmpty())
        moved["ids"] = screens;
    return moved == *kit ? ok() : writeSidecarJson(snapshot, itemFile, kitFileName, moved);
}

Status carryTranslations(Snapshot &snapshot, const QString &itemFile, const Item &source, const Moves &copies)
{
    for (const QString &language : languagesOf(source)) {
        const Result<Translation> old = Translation::read(source, language);
        Result<Translation> translation = old ? Translation::read({snapshot, itemFile}, language) : old;
        if (!translation)
            return translation.error();
        const QList<TextRow> retired = copies.find({source.file()}) ? old->retired() : QList<TextRow>();
        if (!translation->copyFrom(*old, {snapshot, itemFile}, copies) && retired.isEmpty())
            continue;
        translation->addRetired(retired);
        if (Status stored = translation->store(snapshot, itemFile); !stored)
            return stored;
    }
    return ok();
}

} // namespace

void followMoves(Snapshot &snapshot, const Snapshot &before, const Moves &moves)
{
    for (const Item &old : moves.isEmpty() ? QList<Item>() : sidecarOwners(before)) {
        const QString itemFile = moves.after({old.file()}).file;
        if (itemFile.isEmpty())
            continue;
        for (const auto move : {moveNotes, moveStepTitles, moveOriginals, moveTranslations, moveKitChoices})
            std::ignore = move(snapshot, itemFile, old, moves);
    }
}

void recoverTranslations(Snapshot &snapshot, const Item &before)
{
    for (const QString &language : languagesOf(before)) {
        const Item item(snapshot, before.file());
        const Result<Translation> earlier = Translation::read(before, language);
        if (Result<Translation> translation = Translation::read(item, language);
            earlier && translation && translation->recoverFrom(*earlier, item))
            std::ignore = translation->store(snapshot, before.file());
    }
}

Status carryAlong(Snapshot &snapshot, const QString &itemFile, const Item &source, const Moves &copies)
{
    const auto ownerOfSidecar = [](const Item &item) { return item.snapshot().isPack() ? packFile : item.file(); };
    const Item owner(source.snapshot(), ownerOfSidecar(source));
    const QString receiver = ownerOfSidecar({snapshot, itemFile});
    for (const auto carry : {carryNotes, carryStepTitles, carryOriginals, carryTranslations}) {
        if (Status carried = carry(snapshot, receiver, owner, copies); !carried)
            return carried;
    }
    return ok();
}

} // namespace itomaki
