#include "app/commands/recipedialog.h"
#include "app/commands/storycommands.h"
#include "app/forms/formbuilders.h"
#include "app/forms/sidecartext.h"
#include "core/base/limits.h"
#include "core/edits/formedits.h"
#include "core/edits/sequence.h"
#include "core/mod/labels.h"
#include "core/mod/mystery.h"
#include "core/mod/parts.h"
#include "core/schema/schema.h"
#include "core/sidecar/steptitles.h"
#include "core/story/plot.h"

namespace itomaki {
namespace {

void addPages(Form &form)
{
    const Sequence pages(form.part());
    // An empty page has no key, so one whose text was just deleted exists only as the current field.
    const auto count = [&form, pages] {
        return std::max(pages.length(form.snapshot()), pages.rowOf(form.session().current()).value_or(0) + 1);
    };
    for (int page = 0; page < pages.capacity(); ++page) {
        const Address field = pages.address(page);
        const auto remove = [&form, page] { removeRow(form.session(), form.part(), page); };
        form.addField(
            field, [count, page] { return page < count(); },
            moveTools(form, pages, page, count)
                << Form::Tool{field.section + '/' + field.key + "/remove", "remove", Form::tr("Delete this page"),
                              remove, [count] { return count() > 1; }});
    }
    const auto length = [&form, pages] { return pages.length(form.snapshot()); };
    form.addButtons({{"addPage", "add", Form::tr("Add a page"),
                      [&form, pages, length] { addPageAt(form.session(), pages.address(length())); },
                      [length] { return length() < keys::maxPages; }}});
}

Form::Condition whileUnused(Form &form)
{
    return [&form] { return !isInUse(form.snapshot().document(form.part().file), form.part().section); };
}

void addRemoveTool(Form &form, const QString &text)
{
    form.addPartTools({{"removePart", "remove", text, [&form] { removeSectionAt(form.session(), form.part()); },
                        [&form] { return canRemoveSection(form.snapshot(), form.part()); }}});
}

Form::Tool addStepTool(Form &form, const QString &text, const std::function<int()> &row)
{
    return {"addStep", "add", text, [&form, row] { addStepAt(form.session(), form.window(), row()); },
            [&form] { return Sequence::steps(form.part().file).length(form.snapshot()) < keys::maxSteps; }};
}

void buildCardForm(Form &form)
{
    addRemoveTool(form, Form::tr("Delete this card"));
    form.addHint(Form::tr("This card is not in use. Give it a name to add it to the mystery."), whileUnused(form));
    form.addFields(form.part());
    const auto uses = [&form] {
        return usesOfCard(compileStory({form.snapshot(), form.part().file}), sectionSpec(form.part().section)->index);
    };
    addLinkList(form, "wonAt", Form::tr("Won at"), Form::tr("No outcome grants it."), [uses] { return uses().won; });
    addLinkList(form, "neededAt", Form::tr("Needed at"), Form::tr("No option needs it."),
                [uses] { return uses().needed; });
}

void buildEndingForm(Form &form)
{
    const int ending = sectionSpec(form.part().section)->index;
    if (ending > 0) {
        addRemoveTool(form, Form::tr("Delete this ending"));
        form.addHint(Form::tr("This ending is not in use. Give it a title to add it."), whileUnused(form));
        form.addHint(Form::tr("The player gets this ending if an option of an event has “Set the ending” as a result. "
                              "To make it a secret, let that option need a card."));
        form.addButtons({{"makeDefault", "ending", Form::tr("Make it the default ending"),
                          [&form] { makeDefaultEnding(form.session(), form.part()); },
                          [&form] { return canRemoveSection(form.snapshot(), form.part()); }}});
    } else {
        form.addHint(Form::tr("This is the default: the player gets it whenever no outcome has set another. So it "
                              "should not be the one that is hardest to earn."),
                     [&form] { return Mystery(form.snapshot(), form.part().file).endings().size() > 1; });
    }
    form.addFields(form.part());
    addPages(form);
    const Address summaries{form.part().file, "big_ending"};
    if (ending == 0)
        form.addFields(summaries);
    form.addFields(summaries, {Series::Summaries, ending});
}

void buildStepsForm(Form &form)
{
    form.addHint(
        Form::tr("The player investigates up to ten steps in order. Each has a row of its own in the outline."));
    const Address location = form.part().withKey("location");
    form.addField(location, [&form, location] { return partOf(form.snapshot(), location) == form.part(); });
    form.addButtons({addStepTool(form, Form::tr("Add a step"),
                                 [&form] { return usualStepRow(form.snapshot(), form.part().file); })});
    form.addButtons({{"addRecipe", "flow", Form::tr("Add from a recipe..."),
                      [&form] { askForRecipe(form.session(), form.window(), {}); }}});
}

void buildStepForm(Form &form, int index)
{
    const Sequence steps = Sequence::steps(form.part().file);
    const auto count = [&form, steps] { return steps.length(form.snapshot()); };
    form.addPartTools(moveTools(form, steps, index, count)
                      << Form::Tool{"removePart", "remove", Form::tr("Delete this step"),
                                    [&form, index] { removeRow(form.session(), form.part(), index); },
                                    [count] { return count() > 1; }});
    const Address step = form.part();
    addSidecarLine(form,
                   {"stepTitle", Form::tr("My title"), Form::tr("Only you see it"), limits::stepTitle, step,
                    [step](const Item &item) { return stepTitle(item, step); },
                    [step](Snapshot &edited, const QString &itemFile, const QString &text) {
                        return setStepTitle(edited, itemFile, step, text);
                    }});
    form.addField(step);
    const Address location = step.withKey("location");
    form.addField(location, [&form, location] { return partOf(form.snapshot(), location) == form.part(); });
    form.addFields(step, {Series::Steps, index});
    form.addButtons({addStepTool(form, Form::tr("Add a step"),
                                 [&form, index] { return stepRowAfter(form.snapshot(), form.part().file, index); })});
}

} // namespace

void buildMysteryForm(Form &form)
{
    const Address &part = form.part();
    const SectionRole role = sectionSpec(part.section)->role;
    if (const std::optional<int> step = part.step()) {
        buildStepForm(form, *step);
    } else if (part.section == "progress") {
        buildStepsForm(form);
    } else if (role == SectionRole::Card) {
        buildCardForm(form);
    } else if (role == SectionRole::Ending) {
        buildEndingForm(form);
    } else if (part.section == "intro") {
        form.addFields(part);
        addPages(form);
    } else if (part.section == "restricted_locations") {
        form.addField({part.file, "progress", "background"});
        form.addField({part.file, "mystery", "custom_ui"});
        form.addHeading(Form::tr("Closed places"));
        form.addHint(Form::tr("Tick the places that are closed during this mystery."));
        form.addFields(part);
    } else {
        if (form.snapshot().isPack())
            addFileTools(form);
        form.addFields(part);
    }
    addUnknownKeys(form);
}

} // namespace itomaki
