#include "core/edits/newparts.h"

#include "core/base/tr.h"
#include "core/disk/loading.h"
#include "core/edits/copying.h"
#include "core/edits/formedits.h"
#include "core/edits/sequence.h"
#include "core/mod/labels.h"
#include "core/mod/mystery.h"
#include "core/mod/naming.h"
#include "core/mod/references.h"
#include "core/sidecar/following.h"

#include <QDir>

namespace itomaki {
namespace {

void setAll(Snapshot &snapshot, const Address &section, const KeyValues &values)
{
    for (const auto &[key, value] : values)
        snapshot.setValue(section.withKey(key), value);
}

Kind kindLinkedBy(const Snapshot &snapshot, const Address &field)
{
    const Field spec = fieldIn(snapshot.document(field.file), field.section, field.key).value_or(Field());
    return spec.type == FieldType::EnemyLink ? Kind::Enemy : Kind::Event;
}

/// The place of the step, or of the event, that leads to a new file.
QString inheritedPlace(const Snapshot &snapshot, const Address &field, Kind kind)
{
    // Outside a mystery, a place would stand for a random event.
    if (kind == Kind::Event && snapshot.kindFolderOf(field.file) != mysteryFolder)
        return "linked";
    const std::optional<int> step = field.step();
    const Choice *place =
        findChoice(choices::places(), snapshot.value(field.withKey(step ? keys::step(*step).place : "location")));
    return place ? place->value : QString("downtown");
}

/// Whether the mystery can end in the event or in what follows it.
bool canEndMystery(const Snapshot &snapshot, const Address &link)
{
    const File *event = linkedFile(snapshot, link);
    return event && std::ranges::any_of(referencesOf(snapshot).documentsFrom(event->path()), [&](const QString &path) {
               const Document document = snapshot.document(path);
               return wholeNumber(document.value("event", "ending")) == 1
                   || wholeNumber(document.value("enemy", "ending")) == 1;
           });
}

/// The final step, made free of a forced event by adding one after it if need be.
Result<Step> freeFinalStep(Snapshot &snapshot, const QString &file)
{
    const Mystery mystery(snapshot, file);
    for (const Step &step : mystery.steps()) {
        if (canEndMystery(snapshot, step.eventAddress) && step.isFinal())
            return Error{Tr::tr("The event of step %1 already ends the mystery, so a boss after it would never be met.")
                             .arg(step.index + 1)};
    }
    const int row = usualStepRow(snapshot, file);
    if (row < keys::maxSteps && mystery.step(row).isFinal() && !snapshot.has(mystery.step(row).eventAddress))
        return mystery.step(row);
    if (const Status room = requireFreeStep(snapshot, file); !room)
        return room.error();

    // The old final step keeps its text and event, and trades places with the new one.
    const int last = row + mystery.step(row).isFinal();
    const Address added = insertStep(snapshot, file, last);
    snapshot.setValue(mystery.step(row).placeAddress, snapshot.value(added));
    snapshot.setValue(added, "ending");
    snapshot.setValue(mystery.step(last).textAddress, Tr::tr("Bring the player to the last door."));
    return Mystery(snapshot, file).step(last);
}

/// A step without a forced event, as late as can be before anything ends the mystery.
Result<Step> freeStep(Snapshot &snapshot, const QString &file, std::optional<int> wanted)
{
    if (const Step step = Mystery(snapshot, file).step(wanted.value_or(0)); wanted && !snapshot.has(step.eventAddress))
        return step;
    const QList<Step> steps = Mystery(snapshot, file).steps();
    const auto end = std::ranges::find_if(
        steps, [&](const Step &step) { return step.isFinal() || canEndMystery(snapshot, step.eventAddress); });
    if (end != steps.begin() && !snapshot.has(std::prev(end)->eventAddress))
        return *std::prev(end);
    if (const Status room = requireFreeStep(snapshot, file); !room)
        return room.error();
    const int row = end != steps.end() ? end->index : usualStepRow(snapshot, file);
    insertStep(snapshot, file, row);
    const Step step = Mystery(snapshot, file).step(row);
    snapshot.setValue(step.textAddress, Tr::tr("Lead the player to the choice."));
    return step;
}

} // namespace

Status requireFreeStep(const Snapshot &snapshot, const QString &file)
{
    if (Sequence::steps(file).length(snapshot) < keys::maxSteps)
        return ok();
    return Error{Tr::tr("This needs a step of its own, and the mystery has all ten. Remove a step, or its event.")};
}

QString createLinked(Snapshot &snapshot, const Address &field, const QString &title)
{
    const QString path = createPart(snapshot, field, kindLinkedBy(snapshot, field), title);
    linkFile(snapshot, field, path);
    for (int index = 0; index < keys::maxPersonalEvents; ++index) {
        const keys::PersonalEvent names = keys::personalEvent(index);
        if (field.key == names.event && !snapshot.has(field.withKey(names.place)))
            snapshot.setValue(field.withKey(names.place), choices::places().first().value);
    }
    return path;
}

Result<QString> addPersonalEvent(Snapshot &snapshot, const QString &character, const QString &title)
{
    for (int index = 0; index < keys::maxPersonalEvents; ++index) {
        if (const Address field{character, "linked_events", keys::personalEvent(index).event}; !snapshot.has(field))
            return createLinked(snapshot, field, title);
    }
    return Error{Tr::tr("A character can have five personal events at most.")};
}

QString createPart(Snapshot &snapshot, const Address &near, Kind kind, const QString &title)
{
    const KindSpec &spec = kindSpec(kind);
    const QString path = freePath(snapshot, near.file, safeName(title, spec.section), "ito");
    const Document owner = ownerOf(snapshot, near.file).document();
    const KeyValues own{{spec.titleKey, title.simplified()},
                        {"location", inheritedPlace(snapshot, near, kind)},
                        {"author", owner.value(kindSpec(owner.kind()).section, "author")}};
    setAll(snapshot, {path, spec.section}, own + spec.starter);
    return path;
}

Result<QString> importLinked(Snapshot &snapshot, const Address &field, const QString &diskPath)
{
    const Result<Item> source = loadItem(diskPath);
    if (!source)
        return source.error();
    if (const Kind wanted = kindLinkedBy(snapshot, field); source->kind() != wanted)
        return Error{(wanted == Kind::Enemy ? Tr::tr("%1 is not an enemy.") : Tr::tr("%1 is not an event."))
                         .arg(QDir::toNativeSeparators(diskPath))};
    if (const File *own =
            snapshot.root().isEmpty() ? nullptr : snapshot.file(QDir(snapshot.root()).relativeFilePath(diskPath))) {
        const QString path = own->path();
        linkFile(snapshot, field, path);
        return resolvePath(snapshot, field).file;
    }

    Copier copier(snapshot, field.file, source->snapshot(), false);
    if (const Status copied = copier.copy(source->usedFiles()); !copied)
        return copied.error();
    const QString owner = ownerOf(snapshot, field.file).file();
    if (const Status carried = carryAlong(snapshot, owner, *source, Moves(copier.copies())); !carried)
        return carried.error();
    linkFile(snapshot, field, copier.pathOf(source->file()));
    return copier.pathOf(source->file());
}

Result<QString> addBossFight(Snapshot &snapshot, const QString &file, const QString &name)
{
    const Result<Step> step = freeFinalStep(snapshot, file);
    if (!step)
        return step.error();
    if (const Address location = step->placeAddress.withKey("location"); !snapshot.has(location))
        snapshot.setValue(location, Tr::tr("THE LAIR"));

    const Address event{createLinked(snapshot, step->eventAddress, Tr::tr("FACE TO FACE")), "event"};
    setAll(snapshot, event,
           {{"flavor", Tr::tr("Describe what is waiting for the player.")},
            {"successa", Tr::tr("There is no way back.")},
            {"winprizea", "trigger_enemy"}});
    const QString enemy = createLinked(snapshot, event.withKey("winnumbera"), name);
    setAll(snapshot, {enemy, "enemy"},
           {{"ending", "1"}, {"can_run", "0"}, {"health", "25"}, {"damagevalue", "2"}, {"exp", "20"}});
    return enemy;
}

Result<QString> addEventOnStep(Snapshot &snapshot, const QString &file, const QString &title,
                               std::optional<int> wantedStep)
{
    const Result<Step> step = freeStep(snapshot, file, wantedStep);
    if (!step)
        return step.error();
    return createLinked(snapshot, step->eventAddress, title);
}

Result<QStringList> addTwoEvents(Snapshot &snapshot, const QString &file, const QStringList &titles,
                                 std::optional<int> firstStep)
{
    const Result<Step> late = freeStep(snapshot, file, std::nullopt);
    if (!late)
        return late.error();
    const QString second = createLinked(snapshot, late->eventAddress, titles.last());
    const QList<Step> steps = Mystery(snapshot, file).steps();
    const auto isFree = [&](const Step &step) { return step.index < late->index && !snapshot.has(step.eventAddress); };
    auto early = std::ranges::find_if(steps, [&](const Step &step) { return step.index == firstStep && isFree(step); });
    early = early == steps.end() ? std::ranges::find_if(steps, isFree) : early;
    if (early == steps.end()) {
        if (const Status room = requireFreeStep(snapshot, file); !room)
            return room.error();
        insertStep(snapshot, file, late->index);
    }
    const Address link = early == steps.end() ? late->eventAddress : early->eventAddress;
    return QStringList{createLinked(snapshot, link, titles.first()), second};
}

Result<Step> stepForNewEvent(Snapshot snapshot, const QString &file, std::optional<int> wantedStep)
{
    return freeStep(snapshot, file, wantedStep);
}

Result<QString> addEndingChoice(Snapshot &snapshot, const QString &file, const QString &title, int endingCount,
                                std::optional<int> wantedStep)
{
    const Result<Step> step = freeStep(snapshot, file, wantedStep);
    if (!step)
        return step.error();
    for (int ending = 0; ending < keys::maxEndings; ++ending) {
        const QList<int> used = Mystery(snapshot, file).endings();
        if (!used.contains(ending) && (ending == 0 || used.size() < endingCount))
            addEnding(snapshot, file, ending);
    }

    const QList<int> endings = Mystery(snapshot, file).endings();
    const Address event{createLinked(snapshot, step->eventAddress, title), "event"};
    setAll(snapshot, event,
           {{"flavor", Tr::tr("Put the choice before the player.")}, {"options", QString::number(endings.size())}});
    for (int option = 0; option < endings.size(); ++option) {
        const keys::Outcome outcome = keys::outcome(option, true);
        setAll(snapshot, event,
               {{keys::option(option).label, Tr::tr("towards ending %1").arg(keys::capital(endings[option]))},
                {keys::option(option).test, "story"},
                {outcome.text, Tr::tr("Tell what happens next.")},
                {outcome.extraPrize, "ending_trigger"},
                {outcome.extraValue, QString::number(endings[option])}});
    }
    return event.file;
}

} // namespace itomaki
