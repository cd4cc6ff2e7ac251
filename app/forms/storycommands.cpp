#include "app/forms/storycommands.h"

#include "app/forms/prompts.h"
#include "core/base/tr.h"
#include "core/project/formedits.h"
#include "core/project/linking.h"
#include "core/project/mystery.h"
#include "core/project/sequence.h"

namespace itomaki {
namespace {

/// Runs one of the edits that add a chain of files, and shows `field` in the file that it returns.
void addChain(Session &session, QWidget *parent, const QString &title, const QString &name,
              Result<QString> (*add)(Snapshot &, const QString &, const QString &), Address field)
{
    const auto change = [&](Snapshot &edited) {
        const Result<QString> file = add(edited, session.item().file(), name);
        field.file = file ? *file : QString();
        return file ? Status() : file.error();
    };
    if (!name.isEmpty() && attemptEdit(session, parent, title, {session.item().file(), "progress"}, change))
        revealToOverwrite(session, parent, field);
}

} // namespace

void addStepAt(Session &session, QWidget *parent, int row)
{
    const Sequence steps = Sequence::steps(session.item().file());
    const auto insert = [&](Snapshot &edited) -> Status {
        if (steps.length(edited) == keys::maxSteps)
            return Error{Tr::tr("A mystery can have ten steps at most.")};
        insertStep(edited, session.item().file(), row);
        return {};
    };
    if (attemptEdit(session, parent, Tr::tr("Add Step"), steps.address(std::min(row, keys::maxSteps - 1)), insert))
        session.reveal(Mystery(session.snapshot(), session.item().file()).step(row).textAddress);
}

void removeStepAt(Session &session, int row)
{
    const Sequence steps = Sequence::steps(session.item().file());
    session.project().edit(Tr::tr("Remove Step"), steps.address(row),
                           [&](Snapshot &edited) { steps.remove(edited, row); });
    session.setCurrent(steps.address(std::clamp(steps.length(session.snapshot()) - 1, 0, row)));
}

void askForBossFight(Session &session, QWidget *parent)
{
    const QString title = Tr::tr("Add Boss Fight");
    const QString name = askText(parent, title,
                                 Tr::tr("The last step gets an event that starts a fight with no escape, and the "
                                        "victory ends the mystery. What is the boss called?"),
                                 Tr::tr("THE THING BELOW"));
    addChain(session, parent, title, name, addBossFight, {{}, "enemy", "intro"});
}

void askForEndingChoice(Session &session, QWidget *parent)
{
    const QString title = Tr::tr("Add a Choice That Decides the Ending");
    const QString name = askText(parent, title,
                                 Tr::tr("A late step gets an event with one option for each ending. A second ending is "
                                        "added if there is none. What is the event's title?"),
                                 Tr::tr("THE CHOICE"));
    addChain(session, parent, title, name, addEndingChoice, {{}, "event", "flavor"});
}

} // namespace itomaki
