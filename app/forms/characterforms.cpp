#include "app/commands/storycommands.h"
#include "app/forms/formbuilders.h"
#include "app/widgets/plaintext.h"
#include "core/mod/character.h"
#include "core/schema/keys.h"

#include <QCheckBox>
#include <QLabel>

namespace itomaki {
namespace {

/// Runs `update` now, and after every edit for as long as the widget lives.
void keepInStep(Session &session, QWidget *widget, const std::function<void()> &update)
{
    QObject::connect(&session.project(), &Project::changed, widget, update);
    update();
}

void buildMainCharacterForm(Form &form)
{
    const Address section{form.part().file, "character"};
    addFileTools(form);
    form.addFields(section);
    QLabel *total = plainLabel();
    total->setObjectName("statTotal");
    form.addBelow(section.withKey("luck"), total);
    keepInStep(form.session(), total,
               [&form, total] { total->setText(statTotalLabel(statTotal(form.snapshot(), form.part().file))); });
}

void buildLayersForm(Form &form)
{
    Session &session = form.session();
    form.addHint(Form::tr(
        "The game draws these over the portrait. All are optional, and each is painted with the portrait below it."));
    for (const Field &layer : sectionSpec(form.part().section)->fields) {
        const Address field = form.part().withKey(layer.key);
        form.addField(field);
        auto *shown = new QCheckBox(Form::tr("Show it on the portraits"));
        shown->setObjectName("status/" + layer.key + "/shown");
        shown->setAccessibleDescription(layer.label);
        form.addBelow(field, shown);
        const auto update = [&session, shown, field] {
            shown->setHidden(!session.snapshot().has(field));
            shown->setChecked(session.isLayerShown(field));
        };
        keepInStep(session, shown, update);
        QObject::connect(&session, &Session::shownLayersChanged, shown, update);
        QObject::connect(&session, &Session::currentChanged, shown, update);
        QObject::connect(shown, &QCheckBox::clicked, shown,
                         [&session, field](bool checked) { session.setLayerShown(field, checked); });
    }
}

void buildPersonalEventsForm(Form &form)
{
    form.addHint(Form::tr("Up to five events that only this character meets."));
    const auto isUsed = [&form](int index) {
        return form.snapshot().has(form.part().withKey(keys::personalEvent(index).event));
    };
    const auto firstFree = [isUsed] {
        int index = 0;
        while (index < keys::maxPersonalEvents && isUsed(index))
            ++index;
        return index;
    };
    for (int index = 0; index < keys::maxPersonalEvents; ++index) {
        const keys::PersonalEvent names = keys::personalEvent(index);
        form.addField(form.part().withKey(names.event), [=] { return isUsed(index) || index == firstFree(); });
        form.addField(form.part().withKey(names.place));
    }
    form.addButtons({{"addPersonalEvent", "add", Form::tr("Add a personal event..."),
                      [&form] { askForPersonalEvent(form.session(), form.window(), form.part().file); },
                      [firstFree] { return firstFree() < keys::maxPersonalEvents; }}});
}

} // namespace

void buildCharacterForm(Form &form)
{
    const QString &section = form.part().section;
    if (section.isEmpty())
        buildMainCharacterForm(form);
    else if (section == "status")
        buildLayersForm(form);
    else if (section == "linked_events")
        buildPersonalEventsForm(form);
    else
        form.addFields(form.part());
    addUnknownKeys(form);
}

} // namespace itomaki
