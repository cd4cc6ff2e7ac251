#include "app/commands/storycommands.h"
#include "app/forms/formbuilders.h"
#include "core/edits/sequence.h"
#include "core/mod/event.h"
#include "core/mod/gamelayout.h"
#include "core/screens/storyboard.h"

namespace itomaki {
namespace {

void addOptionFields(Form &form, int option)
{
    const QString file = form.part().file;
    const Address event{file, "event"};
    const auto count = [&form, file] { return Event(form.snapshot(), file).optionCount(); };
    form.beginOption(option);
    form.addFields(event, {Series::Options, option});
    for (const bool success : {true, false}) {
        form.beginOutcome(success);
        form.addFields(event, {Series::Options, option, success});
        form.addRemark([&form, file, option, success] {
            return sequelOf(form.snapshot(), form.session().storyboard(), file, option, success);
        });
    }
    form.endOutcome();
    const Form::Tool effects{QString("effects/") + keys::letter(option), "sound",
                             Form::tr("Show or hide the flash or sound of each outcome"),
                             [&form] { form.toggleRare(); }};
    form.addButtons(
        QList{effects} << moveTools(form, Sequence::options(file), option, count)
                       << Form::Tool{QString("removeOption/") + keys::letter(option), "remove",
                                     Form::tr("Delete this option"),
                                     [&form, file, option] { removeOptionFrom(form.session(), file, option); },
                                     [count, option] { return option > 0 || count() > 1; }});
    form.endOption();
}

} // namespace

void buildEventForm(Form &form)
{
    const Address event{form.part().file, "event"};
    addFileTools(form);
    form.addFields(event, {}, Group::Main, Group::Main);
    if (isInPool(form.snapshot(), event.file))
        form.addField(event.withKey("location"));
    form.addHeading(Form::tr("Options"));
    for (int option = 0; option < keys::maxOptions; ++option)
        addOptionFields(form, option);
    const auto add = [&form, event] { addOptionTo(form.session(), event.file); };
    form.addButtons({{"addOption", "add", Form::tr("Add an option"), add,
                      [&form, event] { return Event(form.snapshot(), event.file).optionCount() < keys::maxOptions; }}});

    form.addField(event.withKey("ending"));
    form.addFields(event, {}, Group::Look);
    addUnknownKeys(form);
    addUsedBy(form);
}

} // namespace itomaki
