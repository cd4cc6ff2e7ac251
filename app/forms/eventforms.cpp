#include "app/forms/formbuilders.h"
#include "core/project/event.h"
#include "core/project/formedits.h"
#include "core/project/labels.h"
#include "core/project/sequence.h"

namespace itomaki {
namespace {

void addOptionFields(Form &form, int option)
{
    const QString file = form.part().file;
    const Address event{file, "event"};
    const auto count = [&form, file] { return Event(form.snapshot(), file).optionCount(); };
    const auto remove = [&form, event, option] {
        Session &session = form.session();
        session.setCurrent(event);
        session.project().edit(Form::tr("Remove Option"), event.withKey(keys::option(option).label),
                               [&](Snapshot &edited) { removeOption(edited, event.file, option); });
    };
    form.addHeading(Form::tr("Option %1").arg(keys::capital(option)),
                    moveTools(form, Sequence::options(file), option, count) << Form::Tool{
                        QString("removeOption/") + keys::letter(option), "remove", Form::tr("Remove this option"),
                        remove, [count, option] { return option > 0 || count() > 1; }});
    const keys::Option names = keys::option(option);
    form.addFields(event, {names.label, names.required, names.locked, names.test});
    for (const bool success : {true, false}) {
        form.addHeading(success ? Form::tr("On success") : Form::tr("On failure"), {}, 2);
        const keys::Outcome outcome = keys::outcome(option, success);
        form.addFields(
            event,
            {outcome.text, outcome.prize, outcome.value, outcome.extraPrize, outcome.extraValue, outcome.effect});
    }
}

} // namespace

void buildEventForm(Form &form)
{
    const Address event{form.part().file, "event"};
    addFileTools(form);
    form.addFields(event, {"name", "flavor", "image"});
    for (int option = 0; option < keys::maxOptions; ++option)
        addOptionFields(form, option);
    const auto add = [&form, event] {
        Address button;
        Session &session = form.session();
        session.project().edit(Form::tr("Add Option"), event.withKey("options"),
                               [&](Snapshot &edited) { button = addOption(edited, event.file); });
        session.reveal(button);
    };
    form.addButtons({{"addOption", "add", Form::tr("Add an option"), add,
                      [&form, event] { return Event(form.snapshot(), event.file).optionCount() < keys::maxOptions; }}});

    form.addHeading(Form::tr("Look and sound"));
    form.addFields(event, {"big", "draw_ui", "x1", "y1", "x2", "y2", "wavy_art", "wavy_speed", "load_sound"});
    form.addHeading(Form::tr("Details"));
    form.addFields(event, remainingKeys(form, event));
    addUnknownKeys(form);
    addUsedBy(form);
}

void buildEnemyForm(Form &form)
{
    const Address enemy{form.part().file, "enemy"};
    addFileTools(form);
    form.addFields(enemy, {"name", "subtitle", "intro", "art01", "art02", "artfreq"});
    form.addHeading(Form::tr("The fight"));
    form.addFields(
        enemy,
        {"type", "weakness", "health", "power", "damagevalue", "damagetype", "can_run", "hit01", "hit02", "hit03"});
    form.addHeading(Form::tr("After the victory"));
    form.addFields(enemy, {"exp", "prize_type", "prize_name", "ending"});
    form.addHeading(Form::tr("Details"));
    form.addFields(enemy, remainingKeys(form, enemy));
    addUnknownKeys(form);
    addUsedBy(form);
}

} // namespace itomaki
