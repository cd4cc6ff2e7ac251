#include "app/commands/storycommands.h"

#include "app/dialogs/asking.h"
#include "app/session/attempt.h"
#include "app/widgets/plaintext.h"
#include "core/base/tr.h"
#include "core/edits/choosing.h"
#include "core/edits/formedits.h"
#include "core/edits/newparts.h"
#include "core/mod/parts.h"
#include "core/schema/prizes.h"
#include "core/screens/flow.h"
#include "core/story/plot.h"

#include <QApplication>

namespace itomaki {

namespace {

/// `step` is as it will be.
QString whereEventGoes(const Snapshot &snapshot, const Step &step)
{
    const Step now = Mystery(snapshot, step.placeAddress.file).step(step.index);
    const bool isNew = now.place != step.place || snapshot.has(now.eventAddress);
    return (isNew ? Tr::tr("The event goes on a new step %1 (%2).") : Tr::tr("The event goes on step %1 (%2)."))
        .arg(step.index + 1)
        .arg(choiceLabel(choices::stepPlaces(), step.place));
}

} // namespace

bool mayChangePlot(Session &session, const Snapshot &after)
{
    const QString file = session.story().file();
    // In a translation the edit is refused anyway.
    if (!session.isMystery() || session.isTranslating() || !after.file(file))
        return true;
    const QStringList harm = harmToPlot({session.snapshot(), file}, {after, file});
    constexpr int mostListed = 4;
    return harm.isEmpty()
        || ask(QApplication::activeWindow(), Tr::tr("This would change how your story works. Afterwards:"),
               harm.mid(0, mostListed).join("\n\n"), {Tr::tr("&Do It Anyway")})
        == 0;
}

bool editPlot(Session &session, const QString &title, const Address &address, const Project::Edit &edit)
{
    Snapshot after = session.snapshot();
    edit(after);
    return mayChangePlot(session, after) && session.project().edit(title, address, [&edit](Snapshot &edited) {
        edit(edited);
        return ok();
    });
}

void revealFile(Session &session, const QString &file)
{
    session.reveal(mainFieldOf(session.snapshot(), partOf(session.snapshot(), {file})));
}

void addFiles(Session &session, QWidget *parent, const QString &title, const Address &address,
              const std::function<Result<QString>(Snapshot &)> &add)
{
    if (const Result<QString> made = attemptEdit(session, parent, title, address, add))
        revealFile(session, *made);
}

void addStepAt(Session &session, QWidget *parent, int row)
{
    const Sequence steps = Sequence::steps(session.story().file());
    const auto insert = [&](Snapshot &edited) -> Status {
        if (steps.length(edited) == keys::maxSteps)
            return Error{Tr::tr("A mystery can have ten steps at most.")};
        insertStep(edited, session.story().file(), row);
        return ok();
    };
    if (attemptEdit(session, parent, Tr::tr("Add Step"), steps.address(std::min(row, keys::maxSteps - 1)), insert))
        session.reveal(Mystery(session.snapshot(), session.story().file()).step(row).textAddress);
}

void addPageAt(Session &session, const Address &page)
{
    const Address added = page.withKey(page.key);
    session.project().edit(Tr::tr("Add Page"), added,
                           [&](Snapshot &edited) { insertPage(edited, added, added.position().row); });
    session.reveal(added);
}

void addOptionTo(Session &session, const QString &event)
{
    session.reveal(session.project().edit(Tr::tr("Add Option"), {event, "event"},
                                          [&](Snapshot &edited) { return addOption(edited, event); }));
}

void addCardAt(Session &session, int card)
{
    const Address name{session.story().file(), keys::cardSection(card), "name"};
    session.project().edit(Tr::tr("Add Card"), name, [&](Snapshot &edited) { addCard(edited, name.file, card, true); });
    session.reveal(name);
}

void addEndingAt(Session &session, int ending)
{
    const Address title{session.story().file(), keys::endingSection(ending), "end_title"};
    session.project().edit(Tr::tr("Add Ending"), title,
                           [&](Snapshot &edited) { addEnding(edited, title.file, ending); });
    session.reveal(title);
}

void removeOptionFrom(Session &session, const QString &event, int option)
{
    const Address text{event, "event", "flavor"};
    session.setCurrent(text);
    editPlot(session, Tr::tr("Delete Option"), text.withKey(keys::option(option).label),
             [&](Snapshot &edited) { removeOption(edited, text.file, option); });
}

void makeDefaultEnding(Session &session, const Address &ending)
{
    const Address first{ending.file, keys::endingSection(0)};
    const int index = sectionSpec(ending.section)->index;
    if (editPlot(session, Tr::tr("Swap Endings"), first,
                 [&](Snapshot &edited) { swapEndings(edited, first.file, 0, index); }))
        session.setCurrent(first);
}

void removeSectionAt(Session &session, const Address &section)
{
    const SectionSpec &spec = *sectionSpec(section.section);
    editPlot(session, Tr::tr("Delete %1").arg(spec.label), section, [&](Snapshot &edited) {
        if (spec.role == SectionRole::Ending)
            removeEnding(edited, section.file, spec.index);
        else
            removeSection(edited, section);
    });
}

void flowPage(Session &session, QWidget *parent, const Address &page)
{
    std::ignore = attemptEdit(session, parent, Tr::tr("Move Text to the Next Page"), page, [&page](Snapshot &edited) {
        return flowText(edited, page)
            ? ok()
            : Error{Tr::tr("Even four pages cannot hold all of this text. Shorten it first.")};
    });
}

void removeRow(Session &session, const Address &section, int row)
{
    const Sequence rows(section);
    const QString title = rows.address(row).step() ? Tr::tr("Delete Step") : Tr::tr("Delete Page");
    if (editPlot(session, title, rows.address(row), [&](Snapshot &edited) { rows.remove(edited, row); }))
        session.setCurrent(rows.address(std::clamp(rows.length(session.snapshot()) - 1, 0, row)));
}

void moveRow(Session &session, const Address &section, int from, int to)
{
    const Sequence rows(section);
    if (to < 0 || to >= rows.length(session.snapshot()))
        return;
    if (editPlot(session, Tr::tr("Reorder"), rows.address(from),
                 [&](Snapshot &edited) { rows.move(edited, from, to); }))
        session.setCurrent(rows.address(to));
}

void askForLinkedFile(Session &session, QWidget *parent, const Address &field, const QString &prize)
{
    const Address address = field.withKey(field.key);
    const Field spec =
        fieldIn(session.snapshot().document(address.file), address.section, address.key).value_or(Field());
    const bool enemy =
        prize.isEmpty() ? spec.type == FieldType::EnemyLink : prizeSpec(prize)->value == PrizeValue::Enemy;
    const QString caption = enemy ? Tr::tr("New Enemy") : Tr::tr("New Event");
    const QString title = askForTitle(parent, enemy ? Kind::Enemy : Kind::Event);
    if (title.isEmpty())
        return;
    addFiles(session, parent, caption, address, [&](Snapshot &edited) -> Result<QString> {
        const Result<Address> link = prize.isEmpty() ? address : choosePrize(edited, address, prize);
        if (!link)
            return link.error();
        return createLinked(edited, *link, title);
    });
}

void askForEvent(Session &session, QWidget *parent, std::optional<int> wanted)
{
    const QString file = session.story().file();
    const Result<Step> step = stepForNewEvent(session.snapshot(), file, wanted);
    if (!step) {
        askForUnlinkedEvent(session, parent);
        return;
    }
    const QString title = askText(parent, Tr::tr("New Event"),
                                  whereEventGoes(session.snapshot(), *step) + ' ' + Tr::tr("What is its title?"),
                                  proposedTitle(Kind::Event));
    if (!title.isEmpty())
        addFiles(session, parent, Tr::tr("New Event"), {file, "progress"},
                 [&](Snapshot &edited) { return addEventOnStep(edited, file, title, wanted); });
}

void askForUnlinkedEvent(Session &session, QWidget *parent)
{
    const Address item{session.story().file()};
    if (const QString title = askForTitle(parent, Kind::Event); !title.isEmpty())
        addFiles(session, parent, Tr::tr("New Event"), item,
                 [&](Snapshot &edited) { return createPart(edited, item, Kind::Event, title); });
}

void askForPersonalEvent(Session &session, QWidget *parent, const QString &character)
{
    const Address section{character, "linked_events"};
    if (const QString title = askForTitle(parent, Kind::Event); !title.isEmpty())
        addFiles(session, parent, Tr::tr("New Event"), section,
                 [&](Snapshot &edited) { return addPersonalEvent(edited, section.file, title); });
}

QString proposedTitle(Kind kind)
{
    const QMap<Kind, QString> titles{{Kind::Mystery, Tr::tr("THE TALE OF THE LAST TRAIN")},
                                     {Kind::Event, Tr::tr("A STRANGE FIND")},
                                     {Kind::Enemy, Tr::tr("THE STRANGER")},
                                     {Kind::Character, Tr::tr("THE NEWCOMER")}};
    return titles.value(kind, Tr::tr("SMALL HOURS"));
}

QString askForTitle(QWidget *parent, Kind kind)
{
    const QMap<Kind, std::pair<QString, QString>> questions{
        {Kind::Mystery, {Tr::tr("New Mystery"), Tr::tr("What is the mystery's title?")}},
        {Kind::Event, {Tr::tr("New Event"), Tr::tr("What is the event's title?")}},
        {Kind::Enemy, {Tr::tr("New Enemy"), Tr::tr("What is the enemy called?")}},
        {Kind::Character, {Tr::tr("New Character"), Tr::tr("What is the character called?")}}};
    return askText(parent, questions[kind].first, questions[kind].second, proposedTitle(kind));
}

void splitEventInTwo(Session &session, QWidget *parent, const QString &event)
{
    const Address text{event, "event", "flavor"};
    const auto split = [&text](Snapshot &edited) { return splitEvent(edited, text.file); };
    if (attemptEdit(session, parent, Tr::tr("Split Event"), text, split))
        session.notify(
            Tr::tr("The text now runs over the event, its outcome and a second event, which has the options."));
}

} // namespace itomaki
