#include "core/edits/choosing.h"

#include "core/base/tr.h"
#include "core/edits/formedits.h"
#include "core/mod/labels.h"

namespace itomaki {

namespace {

Choices filesOfKind(const Snapshot &snapshot, const Address &field, Kind kind)
{
    Choices list;
    QHash<QString, int> titles;
    for (const File &file : snapshot.files()) {
        if (file.isIto() && file.document().kind() == kind && canReach(snapshot, field, file.path())) {
            list.append({file.path(), fileTitle(snapshot, file.path())});
            ++titles[list.last().label];
        }
    }
    for (Choice &choice : list) {
        if (titles[choice.label] > 1)
            choice.label = Tr::tr("%1 (%2)").arg(choice.label, nameOf(choice.value));
    }
    std::ranges::sort(list, {}, &Choice::label);
    return list;
}

Choices cardsOf(const Mystery &mystery)
{
    Choices list;
    for (int card = 0; card < keys::maxCards; ++card)
        list.append({keys::cardCode(card), cardTitle(mystery, card)});
    return list;
}

Choices endingsOf(const Mystery &mystery)
{
    Choices list;
    for (int ending = 0; ending < keys::maxEndings; ++ending)
        list.append({QString::number(ending), endingTitle(mystery, ending)});
    return list;
}

/// Moves another prize out of the way to the main slot, if that is free and takes it.
Status freeExtraSlot(Snapshot &snapshot, const Event &event, int option, bool success)
{
    const QList<Prize> prizes = event.prizes(option, success);
    if (prizes.isEmpty() || !prizes.last().extra
        || (prizes.last().spec && prizes.last().spec->value == PrizeValue::Ending))
        return ok();
    const Prize &extra = prizes.last();
    if (prizes.size() > 1 || !extra.spec || extra.spec->asMain != Works::Yes)
        return Error{Tr::tr("The game sets an ending only with an outcome's extra result, and this one has %1 there. "
                            "Remove that first.")
                         .arg(prizeLabel(snapshot, extra))};
    const keys::Outcome outcome = keys::outcome(option, success);
    snapshot.setValue(event.address(outcome.prize), extra.code);
    snapshot.setValue(event.address(outcome.value), extra.value);
    return ok();
}

} // namespace

Choices choicesFor(const Snapshot &snapshot, const Address &field)
{
    const Field spec = fieldIn(snapshot.document(field.file), field.section, field.key).value_or(Field());
    if (spec.type == FieldType::EventLink || spec.type == FieldType::EnemyLink)
        return filesOfKind(snapshot, field, spec.type == FieldType::EventLink ? Kind::Event : Kind::Enemy);
    if (spec.type == FieldType::CardCode)
        return cardsOf({snapshot, field.file});
    if (spec.type == FieldType::EndingIndex)
        return endingsOf({snapshot, field.file});
    Choices list = spec.choices;
    // An author looks for the ending among the prizes, and choosePrize() knows where it goes.
    for (Choice &choice : list)
        choice.offered = choice.offered || (isPrizeSlot(field) && prizeSpec(choice.value)->value == PrizeValue::Ending);
    return list;
}

bool isPrizeSlot(const Address &field)
{
    const SeriesPosition position = field.position();
    const keys::Outcome outcome = position.success ? keys::outcome(position.row, *position.success) : keys::Outcome();
    return position.success && (field.key == outcome.prize || field.key == outcome.extraPrize);
}

Choices prizeValuesFor(const Snapshot &snapshot, const Address &slot, const PrizeSpec &prize)
{
    if (prize.value == PrizeValue::Card)
        return cardsOf({snapshot, slot.file});
    if (prize.value == PrizeValue::Ending)
        return endingsOf({snapshot, slot.file});
    Choices list;
    if (prize.value == PrizeValue::Number) {
        for (const int amount : {10, 5, 3, 2, 1, -1, -2, -3, -5})
            list.append({QString::number(amount), QString::asprintf("%+d", amount)});
    } else if (prize.leadsOn()) {
        list = filesOfKind(snapshot, slot, prize.value == PrizeValue::Event ? Kind::Event : Kind::Enemy);
        list.removeIf([&](const Choice &file) { return file.value == slot.file; });
    }
    return list;
}

Result<Address> choosePrize(Snapshot &snapshot, Address slot, const QString &code, const QString &value)
{
    const int option = slot.position().row;
    const bool success = slot.position().success.value_or(true);
    const keys::Outcome outcome = keys::outcome(option, success);
    if (const PrizeSpec *spec = prizeSpec(code); spec && spec->asMain == Works::No && slot.key == outcome.prize) {
        if (const Status freed = freeExtraSlot(snapshot, {snapshot, slot.file}, option, success); !freed)
            return freed.error();
        slot.key = outcome.extraPrize;
    }
    const Address valueField = slot.withKey(slot.key == outcome.prize ? outcome.value : outcome.extraValue);
    CardRenames none;
    enterValue(snapshot, {}, slot, code, none);
    if (const PrizeSpec *spec = prizeSpec(code); spec && !value.isEmpty())
        snapshot.setValue(valueField, spec->leadsOn() ? spellPath(snapshot, valueField, value) : value);
    addWhatIsNamed(snapshot, valueField);
    return valueField;
}

Result<Address> addPrize(Snapshot &snapshot, const QString &event, int option, bool success, const QString &code,
                         const QString &value)
{
    const keys::Outcome outcome = keys::outcome(option, success);
    const Address main{event, "event", outcome.prize};
    const Address extra = main.withKey(outcome.extraPrize);
    const QList<Prize> prizes = Event(snapshot, event).prizes(option, success);
    if (const auto same = std::ranges::find(prizes, code, &Prize::code); same != prizes.end())
        return choosePrize(snapshot, same->codeAddress, code, value);
    const PrizeSpec &spec = *prizeSpec(code);
    if (!snapshot.has(main) || spec.asMain == Works::No)
        return choosePrize(snapshot, main, code, value);
    if (!snapshot.has(extra) && spec.asExtra == Works::Yes)
        return choosePrize(snapshot, extra, code, value);
    const Prize &first = prizes.first();
    if (snapshot.has(extra) || !first.spec || first.spec->asExtra != Works::Yes)
        return Error{Tr::tr("The game has no place for another result of this outcome.")};
    snapshot.setValue(extra, first.code);
    snapshot.setValue(main.withKey(outcome.extraValue), first.value);
    return choosePrize(snapshot, main, code, value);
}

} // namespace itomaki
