#include "core/edits/formedits.h"

#include "core/base/tr.h"
#include "core/edits/sequence.h"
#include "core/mod/item.h"
#include "core/mod/labels.h"
#include "core/mod/mystery.h"
#include "core/mod/references.h"
#include "core/sidecar/following.h"

namespace itomaki {
namespace {

void setOrRemove(Snapshot &snapshot, const Snapshot &saved, const Address &field, const QString &value)
{
    const Document before = saved.document(field.file);
    if (!value.isEmpty() || before.entry(field.section, field.key) || !fieldSpec(field.section, field.key)) {
        snapshot.setValue(field, value);
        return;
    }
    snapshot.removeKey(field);
    const Document after = snapshot.document(field.file);
    if (const Section *section = after.section(field.section);
        section && section->entries.isEmpty() && !before.section(field.section))
        snapshot.removeSection(field);
}

/// A failure costs the player something, which for doom means more of it.
QString firstAmountFor(const Snapshot &snapshot, const Address &prize)
{
    const PrizeSpec *spec = prizeSpec(snapshot.value(prize));
    const bool costs = prize.position().success == false && spec && spec->quantity != Quantity::Doom
        && spec->quantity != Quantity::Experience;
    return QString::number(costs ? -1 : 1);
}

QString firstValueFor(const Snapshot &snapshot, const Address &prize, FieldType type)
{
    const Mystery mystery(snapshot, prize.file);
    switch (type) {
    case FieldType::Number:
        return firstAmountFor(snapshot, prize);
    case FieldType::CardCode:
        return keys::cardCode(mystery.cards().isEmpty() ? 0 : mystery.cards().constLast());
    case FieldType::EndingIndex:
        return QString::number(mystery.endings().value(1, 1));
    default:
        return {};
    }
}

void followPrizeChange(Snapshot &snapshot, const Snapshot &saved, const Snapshot &before, const Address &prize)
{
    for (const Field &spec : sectionSpec(prize.section)->fields) {
        if (spec.prizeKey != prize.key)
            continue;
        const Field old = fieldIn(before.document(prize.file), prize.section, spec.key).value_or(Field());
        const Field now = fieldIn(snapshot.document(prize.file), prize.section, spec.key).value_or(Field());
        const Address value = prize.withKey(spec.key);
        const bool asProposed = now.type == FieldType::Number && before.value(value) == firstAmountFor(before, prize);
        if (old.type != now.type || old.names != now.names || asProposed)
            setOrRemove(snapshot, saved, value, firstValueFor(snapshot, prize, now.type));
    }
}

void followTestChange(Snapshot &snapshot, const Address &test)
{
    const int option = test.position().row;
    const Address failure = test.withKey(keys::outcome(option, false).text);
    if (Event(snapshot, test.file).canFail(option) && !snapshot.has(failure))
        snapshot.setValue(failure, Tr::tr("Tell what happens next."));
    else if (!Event(snapshot, test.file).canFail(option)
             && snapshot.value(failure) == Tr::tr("Tell what happens next."))
        snapshot.removeKey(failure);
}

/// Keeps the summary of ending A where the game looks for it, as the number of endings changes.
void moveSummary(Snapshot &snapshot, const Address &from)
{
    const Address to = Mystery(snapshot, from.file).summary(0);
    if (to != from && snapshot.has(from) && !snapshot.has(to)) {
        const Snapshot before = snapshot;
        snapshot.setValue(to, snapshot.value(from));
        snapshot.removeKey(from);
        Moves moves;
        moves.add(from, to);
        followMoves(snapshot, before, moves);
    }
}

} // namespace

void enterValue(Snapshot &snapshot, const Snapshot &saved, const Address &field, const QString &value,
                CardRenames &renames)
{
    // Of this file alone, or Replace All would copy the whole mod for each field.
    Snapshot before(snapshot.mount());
    if (const File *file = snapshot.file(field.file))
        before.put(*file);
    setOrRemove(snapshot, saved, field, value);
    const Field *spec = fieldSpec(field.section, field.key);
    if (!spec)
        return;
    if (spec->type == FieldType::Choice)
        followPrizeChange(snapshot, saved, before, field);
    if (const std::optional<int> option = field.option(); option && field.key == keys::option(*option).test)
        followTestChange(snapshot, field);
    if (!spec->prizeKey.isEmpty())
        addWhatIsNamed(snapshot, field);
    const SectionRole role = sectionSpec(field.section)->role;
    if (role == SectionRole::Card && field.key == "name")
        renames.follow(snapshot, field, before.value(field));
    else
        renames.interrupt();
    if (const Address amount = field.withKey(spec->amountKey);
        !amount.key.isEmpty() && snapshot.has(field) != snapshot.has(amount))
        setOrRemove(snapshot, saved, amount, snapshot.has(field) ? QString("1") : QString());
    if (role == SectionRole::Ending)
        moveSummary(snapshot, Mystery(before, field.file).summary(0));
}

void addWhatIsNamed(Snapshot &snapshot, const Address &value)
{
    const Mystery mystery(snapshot, value.file);
    const SeriesPosition position = value.position();
    if (!mystery.exists() || !position.success)
        return;
    for (const Prize &prize : Event(snapshot, value.file).prizes(position.row, *position.success)) {
        if (prize.valueAddress != value)
            continue;
        if (const auto ending = prize.ending(); ending && !mystery.endings().contains(*ending))
            addEnding(snapshot, mystery.file(), *ending);
        if (const auto card = prize.card(); card && !mystery.cards().contains(*card))
            addCard(snapshot, mystery.file(), *card);
    }
}

Address insertStep(Snapshot &snapshot, const QString &file, int row)
{
    const Mystery mystery(snapshot, file);
    const QList<Step> steps = mystery.steps();
    const auto drawback = [&](const Choice &place) {
        return mystery.isClosed(place.value) ? keys::maxSteps : std::ranges::count(steps, place.value, &Step::place);
    };
    const Sequence sequence = Sequence::steps(file);
    sequence.insert(snapshot, row);
    snapshot.setValue(sequence.address(row), std::ranges::min_element(choices::places(), {}, drawback)->value);
    snapshot.setValue(mystery.step(row).textAddress, Tr::tr("Give a clue, and a reason to go there."));
    return sequence.address(row);
}

int usualStepRow(const Snapshot &snapshot, const QString &file)
{
    const QList<Step> steps = Mystery(snapshot, file).steps();
    const auto final = std::ranges::find_if(steps, &Step::isFinal);
    return final != steps.end() ? final->index : Sequence::steps(file).length(snapshot);
}

int stepRowAfter(const Snapshot &snapshot, const QString &file, int step)
{
    return Mystery(snapshot, file).step(step).isFinal() ? step
                                                        : std::min(step + 1, Sequence::steps(file).length(snapshot));
}

Address insertPage(Snapshot &snapshot, const Address &section, int row)
{
    const Sequence pages(section);
    pages.insert(snapshot, row);
    snapshot.setValue(pages.address(row), Tr::tr("Write the next page."));
    return pages.address(row);
}

Address addOption(Snapshot &snapshot, const QString &event)
{
    const Event view(snapshot, event);
    const int option = std::min(view.optionCount(), keys::maxOptions - 1);
    snapshot.setValue(view.address("options"), QString::number(option + 1));
    const KeyValues starter{{keys::option(option).label, Tr::tr("name the choice")},
                            {keys::option(option).test, "story"},
                            {keys::outcome(option, true).text, Tr::tr("Tell what happens next.")}};
    for (const auto &[key, value] : starter) {
        if (isBlank(view.value(key)))
            snapshot.setValue(view.address(key), value);
    }
    return view.address(keys::option(option).label);
}

void removeOption(Snapshot &snapshot, const QString &event, int option)
{
    const Event view(snapshot, event);
    Sequence::options(event).remove(snapshot, option);
    if (option < view.optionCount())
        snapshot.setValue(view.address("options"), QString::number(std::max(1, view.optionCount() - 1)));
}

void addCard(Snapshot &snapshot, const QString &file, int card, bool heldFromStart)
{
    const Address section = Mystery(snapshot, file).address(keys::cardSection(card));
    snapshot.setValue(section.withKey("name"), Tr::tr("CARD %1").arg(keys::capital(card)));
    if (heldFromStart)
        snapshot.setValue(section.withKey("trigger"), "start");
    snapshot.setValue(section.withKey("flavor"), Tr::tr("A line of story.###What the card does."));
}

bool canRemoveSection(const Snapshot &snapshot, const Address &section)
{
    const SectionSpec *spec = sectionSpec(section.section);
    return spec && spec->optional && spec->role != SectionRole::Plain
        && isInUse(snapshot.document(section.file), section.section);
}

void removeSection(Snapshot &snapshot, const Address &section)
{
    const Snapshot before = snapshot;
    snapshot.removeSection(section);
    Moves moves;
    moves.remove(section.withKey({}));
    followMoves(snapshot, before, moves);
}

void addEnding(Snapshot &snapshot, const QString &file, int ending)
{
    const Address firstSummary = Mystery(snapshot, file).summary(0);
    const Address section = Mystery(snapshot, file).address(keys::endingSection(ending));
    snapshot.setValue(section.withKey("end_title"), Tr::tr("ENDING %1").arg(keys::capital(ending)));
    if (const Address art = section.withKey("end_img"); !snapshot.has(art))
        snapshot.setValue(art, snapshot.value({section.file, keys::endingSection(0), art.key}));
    snapshot.setValue(section.withKey(keys::endingPage(0)), Tr::tr("Tell how it ends this time."));
    moveSummary(snapshot, firstSummary);
    if (const Address summary = Mystery(snapshot, file).summary(ending); !snapshot.has(summary))
        snapshot.setValue(summary, Tr::tr("Sum up this ending in a sentence or two."));
}

void swapEndings(Snapshot &snapshot, const QString &file, int one, int other)
{
    const Snapshot before = snapshot;
    const Mystery mystery(before, file);
    Moves moves;
    const auto move = [&](const Address &from, const Address &to) {
        moves.add(from, to);
        if (before.has(from))
            snapshot.setValue(to, before.value(from));
        else
            snapshot.removeKey(to);
    };
    for (const auto &[from, to] : {std::pair(one, other), std::pair(other, one)}) {
        const Address source = mystery.address(keys::endingSection(from));
        const Address target = mystery.address(keys::endingSection(to));
        moves.add(source, target);
        for (const Field &field : sectionSpec(source.section)->fields)
            move(source.withKey(field.key), target.withKey(field.key));
        move(mystery.summary(from), mystery.summary(to));
    }
    for (const QString &path : Item(before, file).ownedDocuments()) {
        const Event event(before, path);
        for (int option = 0; option < keys::maxOptions; ++option) {
            for (const Prize &prize : event.prizes(option, true) + event.prizes(option, false)) {
                if (prize.ending() == one || prize.ending() == other)
                    snapshot.setValue(prize.valueAddress, QString::number(prize.ending() == one ? other : one));
            }
        }
    }
    followMoves(snapshot, before, moves);
}

void removeEnding(Snapshot &snapshot, const QString &file, int ending)
{
    const Mystery before(snapshot, file);
    const Snapshot whole = snapshot;
    const Address section = before.address(keys::endingSection(ending));
    snapshot.removeSection(section);
    snapshot.removeKey(before.summary(ending));
    Moves moves;
    moves.remove(section);
    moves.remove(before.summary(ending));
    followMoves(snapshot, whole, moves);
    moveSummary(snapshot, before.summary(0));
}

} // namespace itomaki
