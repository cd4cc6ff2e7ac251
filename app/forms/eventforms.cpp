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
    form.addFields(event, {Series::Options, option});
    for (const bool success : {true, false}) {
        form.addHeading(success ? Form::tr("On success") : Form::tr("On failure"), {}, 2);
        form.addFields(event, {Series::Options, option, success});
    }
}

} // namespace

void buildEventForm(Form &form)
{
    const Address event{form.part().file, "event"};
    addFileTools(form);
    form.addFields(event, {}, Group::Main, Group::Main);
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

    form.addFields(event, {}, Group::Look);
    addUnknownKeys(form);
    addUsedBy(form);
}

} // namespace itomaki
