#include "core/edits/restoring.h"

#include "core/base/tr.h"
#include "core/edits/attaching.h"
#include "core/edits/cardrenames.h"
#include "core/edits/copying.h"
#include "core/edits/formedits.h"
#include "core/edits/moving.h"
#include "core/edits/newparts.h"
#include "core/edits/sequence.h"
#include "core/mod/event.h"
#include "core/mod/mystery.h"
#include "core/mod/naming.h"
#include "core/mod/parts.h"
#include "core/mod/paths.h"
#include "core/mod/references.h"
#include "core/mod/storyorder.h"
#include "core/sidecar/comparison.h"
#include "core/sidecar/following.h"
#include "core/sidecar/originals.h"

namespace itomaki {

namespace {

/// With the mod's own name out of the way, fewer of its parts have to be recognised by their texts.
Item renamedLike(const Item &then, const Item &now)
{
    Snapshot snapshot = then.snapshot();
    return then.file() != now.file() && moveFile(snapshot, then.file(), now.file(), {}) ? Item(snapshot, now.file())
                                                                                        : then;
}

} // namespace

Restorer::Restorer(const Item &then, Item now)
    : m_then(renamedLike(then, now))
    , m_now(std::move(now))
    , m_moves(movesBetween(m_then.snapshot(), m_now.snapshot()))
{}

Address Restorer::partNow(const Address &part) const
{
    const Address now = m_moves.after(part);
    const Snapshot &snapshot = m_now.snapshot();
    if (now.isNull() || !snapshot.file(now.file) || now.section.isEmpty())
        return snapshot.file(now.file) ? now : Address();
    const SectionRole role = sectionSpec(now.section)->role;
    const bool canGo = role == SectionRole::Card || role == SectionRole::Ending;
    const bool exists = now.step() ? snapshot.has(now) : !canGo || snapshot.document(now.file).section(now.section);
    return exists ? now : Address();
}

QList<PartThen> Restorer::compare(const Progress &progress) const
{
    const Snapshot &snapshot = m_then.snapshot();
    QStringList files(m_then.file());
    std::ranges::transform(branchesOf(m_then), std::back_inserter(files), &Branch::file);
    files.removeDuplicates();
    QList<PartThen> parts;
    for (const QString &file : std::as_const(files)) {
        QList<Address> seen;
        for (const SectionSpec &section : sectionSpecs(snapshot.document(file).kind())) {
            for (const Field &spec : section.fields) {
                const Address field{file, section.name, spec.key};
                // The final location's name would put its step before the others.
                const Address part = partOf(snapshot, field);
                if (snapshot.has(field) && (field.step() || !part.step()) && !seen.contains(part))
                    parts.append({seen.emplaceBack(part), partNow(part), changedFields(part)});
            }
        }
        if (isCancelled(progress))
            break;
    }
    return parts;
}

QString Restorer::valueFor(const Address &field) const
{
    QString value = m_then.snapshot().value(field);
    const Mystery mystery(m_then.snapshot(), field.file);
    const SeriesPosition position = field.position();
    if (!field.option() || !mystery.exists())
        return value;
    for (const int card : field.key == keys::option(position.row).required ? mystery.cards() : QList<int>()) {
        const Address now = partNow(mystery.address(keys::cardSection(card)));
        if (!now.isNull() && !value.isEmpty() && value == mystery.value(keys::cardSection(card), "name"))
            return m_now.snapshot().value(now.withKey("name"));
    }
    for (const Prize &prize : position.success
             ? Event(m_then.snapshot(), field.file).prizes(position.row, *position.success)
             : QList<Prize>()) {
        const std::optional<int> ending = prize.valueAddress == field ? prize.ending() : std::nullopt;
        const Address now = ending ? partNow(mystery.address(keys::endingSection(*ending))) : Address();
        if (!now.isNull() && sectionSpec(now.section)->index != ending)
            return QString::number(sectionSpec(now.section)->index);
    }
    return value;
}

QList<Address> Restorer::fieldsOf(const Address &part) const
{
    QList<Address> fields;
    for (const SectionSpec &section : sectionSpecs(m_then.snapshot().document(part.file).kind())) {
        for (const Field &spec : section.fields) {
            if (const Address field{part.file, section.name, spec.key}; partOf(m_then.snapshot(), field) == part)
                fields.append(field);
        }
    }
    return fields;
}

/// Null for a summary that the game does not show.
Address Restorer::counterpart(const Snapshot &snapshot, const Address &field, const Address &part,
                              const Address &target) const
{
    if (field.section == "big_ending")
        return field == Mystery(m_then.snapshot(), part.file).summary(sectionSpec(part.section)->index)
            ? Mystery(snapshot, target.file).summary(sectionSpec(target.section)->index)
            : Address();
    if (!field.step())
        return {target.file, field.section == part.section ? target.section : field.section, field.key};
    const Step from = Mystery(m_then.snapshot(), part.file).step(part.position().row);
    const Step to = Mystery(snapshot, target.file).step(target.position().row);
    return field == from.placeAddress ? to.placeAddress : field == from.textAddress ? to.textAddress : to.eventAddress;
}

bool Restorer::isSame(const Snapshot &snapshot, const Address &field, const Address &target) const
{
    const File *old = linkedFile(m_then.snapshot(), field);
    const File *present = linkedFile(snapshot, target);
    // An earlier save may have lost a file that has been renamed since, and a path to nothing is worth nothing.
    if (!old && std::ranges::count(referencesOf(m_then.snapshot()).in(field.file), field, &Reference::address) > 0)
        return true;
    if (!old || !present)
        return !old == !present && valueFor(field) == snapshot.value(target);
    return old->isIto() ? partNow({old->path()}).file == present->path() : old->hasSameBytes(*present);
}

QList<Address> Restorer::changedFields(const Address &part) const
{
    const Address target = partNow(part);
    QList<Address> fields = target.isNull() ? QList<Address>() : fieldsOf(part);
    fields.removeIf([&](const Address &field) {
        const Address now = counterpart(m_now.snapshot(), field, part, target);
        return now.isNull() || isSame(m_now.snapshot(), field, now);
    });
    return fields;
}

Result<Address> Restorer::makeRoom(Snapshot &snapshot, const Address &part) const
{
    const QString holder = m_moves.after({part.file}).file;
    if (part.section.isEmpty()) {
        const bool isFree = !snapshot.file(part.file) && (m_now.isPack() || part.file.startsWith(m_now.folder() + '/'));
        const QString path = isFree ? part.file : freePath(snapshot, m_now.file(), stemOf(part.file), "ito");
        // Later saves can push an earlier version out of its store.
        const Result<QByteArray> bytes = m_then.snapshot().file(part.file)->bytes();
        if (!bytes)
            return bytes.error();
        snapshot.put(File::fromBytes(path, *bytes));
        return Address{path};
    }
    if (!snapshot.file(holder))
        return Error{Tr::tr("%1 is gone. Restore that first.").arg(nameOf(part.file))};
    if (const std::optional<int> row = part.step()) {
        if (const Status room = requireFreeStep(snapshot, holder); !room)
            return room.error();
        return insertStep(snapshot, holder, std::min(*row, Sequence::steps(holder).length(snapshot)));
    }
    if (Mystery(snapshot, holder).isInUse(part.section))
        return Error{Tr::tr("%1 has taken its place.").arg(partTitle(snapshot, part.inFile(holder)))};
    return part.inFile(holder);
}

Status Restorer::restoreField(Snapshot &snapshot, const Address &field, const Address &target,
                              QHash<QString, QString> &broughtBack) const
{
    const File *old = linkedFile(m_then.snapshot(), field);
    if (!old) {
        const QString replaced = snapshot.value(target);
        m_then.snapshot().has(field) ? snapshot.setValue(target, valueFor(field)) : snapshot.removeKey(target);
        if (sectionSpec(target.section)->role == SectionRole::Card && target.key == "name")
            CardRenames().follow(snapshot, target, replaced);
        return ok();
    }
    if (!old->isIto()) {
        // As a file of its own, since other parts may show the one that has its name now.
        const Result<QByteArray> bytes = old->bytes();
        if (!bytes)
            return bytes.error();
        const QString path = attachFile(snapshot, target, nameOf(old->path()), *bytes);
        // It was made from what that one was made from, as far as anyone knows.
        return m_now.snapshot().file(path)
            ? ok()
            : carryOriginals(snapshot, m_now.file(), m_now, Moves({{old->path(), path}}));
    }
    QString path = broughtBack.value(old->path(), partNow({old->path()}).file);
    if (path.isEmpty()) {
        const Result<Address> back = restorePart(snapshot, {old->path()}, broughtBack);
        if (!back)
            return back.error();
        path = back->file;
    }
    linkFile(snapshot, target, path);
    return ok();
}

Result<Address> Restorer::restorePart(Snapshot &snapshot, const Address &part,
                                      QHash<QString, QString> &broughtBack) const
{
    constexpr int deepest = 200;
    const bool isGone = partNow(part).isNull();
    Result<Address> target = broughtBack.size() > deepest ? Error{Tr::tr("It leads to too many parts that are gone.")}
        : isGone                                          ? makeRoom(snapshot, part)
                                                          : Result<Address>(partNow(part));
    if (!target)
        return target;
    if (isGone && part.section.isEmpty())
        broughtBack.insert(part.file, target->file);
    for (const Address &field : fieldsOf(part)) {
        const Address now = counterpart(snapshot, field, part, *target);
        if (Status restored =
                now.isNull() || isSame(snapshot, field, now) ? ok() : restoreField(snapshot, field, now, broughtBack);
            !restored)
            return restored.error();
    }
    return target;
}

void Restorer::putBackOnSteps(Snapshot &snapshot, const QString &event, const QString &path) const
{
    for (const Reference &reference : referencesOf(m_then.snapshot()).to(event)) {
        const Address step = partOf(m_then.snapshot(), reference.address);
        const Address target = step.step() ? partNow(step) : Address();
        const Address field = target.isNull() ? target : counterpart(snapshot, reference.address, step, target);
        if (!field.isNull() && snapshot.value(field).isEmpty())
            linkFile(snapshot, field, path);
    }
}

Result<Address> Restorer::restore(Snapshot &snapshot, const Address &part) const
{
    QHash<QString, QString> broughtBack;
    const Snapshot before = snapshot;
    Result<Address> target = restorePart(snapshot, part, broughtBack);
    // Options and pages may have gone back to other places, and their translations go with them.
    if (target && !partNow(part).isNull())
        followMoves(snapshot, before, movesBetween(before, snapshot));
    else if (target && part.section.isEmpty())
        putBackOnSteps(snapshot, part.file, target->file);
    if (target)
        recoverTranslations(snapshot, {before, m_now.file()});
    return target;
}

} // namespace itomaki
