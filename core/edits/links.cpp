#include "core/edits/links.h"

#include "core/base/tr.h"
#include "core/edits/choosing.h"
#include "core/edits/copying.h"
#include "core/mod/event.h"
#include "core/mod/labels.h"
#include "core/mod/paths.h"
#include "core/mod/references.h"
#include "core/schema/keys.h"

namespace itomaki {
namespace {

std::optional<int> endingOfPart(const Address &part)
{
    const SectionSpec *section = sectionSpec(part.section);
    return section && section->role == SectionRole::Ending ? std::optional(section->index) : std::nullopt;
}

Kind kindOfPart(const Snapshot &snapshot, const Address &part)
{
    return part.section.isEmpty() ? snapshot.document(part.file).kind() : Kind::Unknown;
}

QList<Prize> prizesAt(const Snapshot &snapshot, const Address &socket)
{
    return Event(snapshot, socket.file).prizes(socket.position().row, socket.position().success.value_or(true));
}

Result<Address> setEnding(Snapshot &snapshot, const Address &socket, int ending)
{
    return choosePrize(snapshot, socket, "ending_trigger", QString::number(ending));
}

std::optional<Prize> prizeInTheWay(const Snapshot &snapshot, const Address &socket, const Address &part)
{
    const QList<Prize> prizes = prizesAt(snapshot, socket);
    if (prizes.isEmpty())
        return std::nullopt;
    if (const std::optional<int> ending = endingOfPart(part)) {
        Snapshot trial = snapshot;
        const bool setsAnother = prizes.last().extra && prizes.last().ending() && prizes.last().ending() != ending;
        return setsAnother || !setEnding(trial, socket, *ending) ? std::optional(prizes.last()) : std::nullopt;
    }
    const Prize &main = prizes.first();
    const File *linked = main.spec && main.spec->leadsOn() ? linkedFile(snapshot, main.valueAddress) : nullptr;
    return main.extra || (linked && linked->path() == part.file) ? std::nullopt : std::optional(main);
}

bool canBecomeExtra(const Snapshot &snapshot, const Prize &prize)
{
    return !prize.extra && prize.spec && prize.spec->asExtra == Works::Yes
        && prizesAt(snapshot, prize.codeAddress).size() == 1;
}

} // namespace

Status checkLink(const Snapshot &snapshot, const Address &socket, const Address &part)
{
    if (!canReach(snapshot, socket, part.file))
        return Error{Tr::tr("The game keeps mysteries apart from random events, and no link leads from the one to the "
                            "other. Move the event first.")};
    const Kind kind = kindOfPart(snapshot, part);
    if (leadsToKind(socket, kind) || (!socket.step() && endingOfPart(part)))
        return ok();
    if (kind == Kind::Enemy)
        return Error{Tr::tr("A step cannot start a fight by itself. Link it to an event, and one of that event's "
                            "outcomes to the enemy.")};
    if (endingOfPart(part))
        return Error{Tr::tr("A step cannot choose the ending. Only the outcome of an event can.")};
    if (part.step())
        return Error{Tr::tr("Nothing can lead to a step: the game plays them in order, each once the events of the one "
                            "before are over.")};
    return Error{Tr::tr("A link can lead only to an event, an enemy or an ending.")};
}

bool leadsToKind(const Address &socket, Kind kind)
{
    return kind == Kind::Event || (kind == Kind::Enemy && !socket.step());
}

std::optional<Displaced> displacedBy(const Snapshot &snapshot, const Address &socket, const Address &part)
{
    if (!socket.step()) {
        const std::optional<Prize> prize = prizeInTheWay(snapshot, socket, part);
        return prize ? std::optional(Displaced{prizeLabel(snapshot, *prize), canBecomeExtra(snapshot, *prize)})
                     : std::nullopt;
    }
    const File *forced = linkedFile(snapshot, socket);
    return forced && forced->path() != part.file ? std::optional(Displaced{fileTitle(snapshot, forced->path())})
                                                 : std::nullopt;
}

Status linkPart(Snapshot &snapshot, const Address &socket, const Address &part, bool keepsPrize)
{
    if (Status possible = checkLink(snapshot, socket, part); !possible)
        return possible;
    if (socket.step()) {
        linkFile(snapshot, socket, part.file);
        return ok();
    }
    if (const std::optional<Prize> prize = prizeInTheWay(snapshot, socket, part)) {
        if (keepsPrize && canBecomeExtra(snapshot, *prize)) {
            const keys::Outcome outcome =
                keys::outcome(socket.position().row, socket.position().success.value_or(true));
            snapshot.setValue(socket.withKey(outcome.extraPrize), prize->code);
            snapshot.setValue(socket.withKey(outcome.extraValue), prize->value);
        }
        removeLink(snapshot, prize->valueAddress);
    }
    const std::optional<int> ending = endingOfPart(part);
    const QLatin1String code(kindOfPart(snapshot, part) == Kind::Enemy ? "trigger_enemy" : "trigger_event");
    const Result<Address> chosen =
        ending ? setEnding(snapshot, socket, *ending) : choosePrize(snapshot, socket, code, part.file);
    return chosen ? ok() : chosen.error();
}

void removeLink(Snapshot &snapshot, const Address &link)
{
    const Field *field = fieldSpec(link.section, link.key);
    snapshot.setValue(link, {});
    if (field && !field->prizeKey.isEmpty() && link.line == 0)
        snapshot.setValue(link.withKey(field->prizeKey), {});
}

QList<Address> linksTo(const Snapshot &snapshot, const QString &file)
{
    QList<Address> links;
    for (const Reference &reference : referencesOf(snapshot).to(file))
        links.append(reference.address);
    return links;
}

QList<Address> socketsOf(const Snapshot &snapshot, const QString &event)
{
    const Event view(snapshot, event);
    QList<Address> sockets;
    for (int option = 0; option < view.optionCount(); ++option) {
        sockets.append(view.address(keys::outcome(option, true).prize));
        if (view.canFail(option))
            sockets.append(view.address(keys::outcome(option, false).prize));
    }
    return sockets;
}

Address socketOf(const Address &field)
{
    const SeriesPosition position = field.position();
    if (position.series == Series::Steps)
        return field.withKey(keys::step(position.row).event);
    return position.success ? field.withKey(keys::outcome(position.row, *position.success).prize) : Address();
}

} // namespace itomaki
