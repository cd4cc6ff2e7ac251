#include "app/commands/choicemenus.h"

#include "app/commands/storycommands.h"
#include "app/session/attempt.h"
#include "app/widgets/controls.h"
#include "app/widgets/plaintext.h"
#include "core/base/tr.h"
#include "core/edits/choosing.h"
#include "core/mod/labels.h"

#include <QMenu>

namespace itomaki {

namespace {

/// A longer list is easier in the form.
constexpr int mostMenuItems = 24;

using Choose = std::function<void(const QString &value)>;

void addItems(QMenu &menu, const Choices &choices, const std::optional<QString> &current, const Choose &choose)
{
    for (const Choice &choice : choices.mid(0, mostMenuItems)) {
        if (!choice.offered)
            continue;
        QAction *action =
            menu.addAction(withoutMnemonic(choice.label), &menu, [choose, value = choice.value] { choose(value); });
        action->setCheckable(current && choice.value.compare(*current, Qt::CaseInsensitive) == 0);
        action->setChecked(action->isCheckable());
    }
}

void finishPrizeInForm(Session &session, QWidget *window, const Address &slot, const QString &code)
{
    if (const Result<Address> value = setPrize(session, window, slot, code))
        session.reveal(*value);
}

void addPrizeValues(QMenu &menu, Session &session, QWidget *window, const Address &slot, const PrizeSpec &prize)
{
    const QString code = prize.code;
    if (prize.leadsOn()) {
        menu.addAction(Tr::tr("&New..."), window, [=, &session] { askForLinkedFile(session, window, slot, code); });
        menu.addSeparator();
    }
    const Choices values = prizeValuesFor(session.snapshot(), slot, prize);
    addItems(menu, values, std::nullopt,
             [=, &session](const QString &value) { std::ignore = setPrize(session, window, slot, code, value); });
    if (prize.value == PrizeValue::Number || values.size() > mostMenuItems)
        menu.addAction(Tr::tr("&Other..."), window, [=, &session] { finishPrizeInForm(session, window, slot, code); });
}

void addPrizes(QMenu &menu, Session &session, QWidget *window, const Address &slot)
{
    addItems(menu, {{{}, Tr::tr("None")}}, session.snapshot().value(slot),
             [=, &session](const QString &none) { std::ignore = setPrize(session, window, slot, none); });
    for (const Choice &choice : choicesFor(session.snapshot(), slot)) {
        if (!choice.offered)
            continue;
        const PrizeSpec &prize = *prizeSpec(choice.value);
        if (prize.value == PrizeValue::Nothing) {
            menu.addAction(prize.label, window,
                           [=, &session] { std::ignore = setPrize(session, window, slot, choice.value); });
        } else if (prize.value == PrizeValue::Name) {
            menu.addAction(Tr::tr("%1...").arg(prize.label), window,
                           [=, &session] { finishPrizeInForm(session, window, slot, choice.value); });
        } else {
            QMenu *values = menu.addMenu(prize.label);
            fillWhenShown(*values, [=, &session, &prize] { addPrizeValues(*values, session, window, slot, prize); });
        }
    }
}

void addLinks(QMenu &menu, Session &session, QWidget *window, const Address &field)
{
    const Snapshot &snapshot = session.snapshot();
    const File *linked = linkedFile(snapshot, field);
    const Choices files = choicesFor(snapshot, field);
    menu.addAction(Tr::tr("&New..."), window, [=, &session] { askForLinkedFile(session, window, field); });
    menu.addSeparator();
    addItems(menu, Choices{{{}, Tr::tr("None: a random encounter")}} + files,
             linked ? linked->path() : snapshot.value(field), [field, &session](const QString &file) {
                 session.project().setValue(field, file.isEmpty() ? file : spellPath(session.snapshot(), field, file));
             });
    if (files.size() >= mostMenuItems)
        menu.addAction(Tr::tr("&Other..."), window, [field, &session] { session.reveal(field); });
}

} // namespace

Result<Address> setPrize(Session &session, QWidget *window, const Address &slot, const QString &code,
                         const QString &value)
{
    return attemptEdit(session, window, Tr::tr("Edit %1").arg(addressLabel(session.snapshot(), slot)), slot,
                       [&](Snapshot &edited) { return choosePrize(edited, slot, code, value); });
}

void addChoices(QMenu &menu, Session &session, QWidget *window, const Address &field)
{
    const Field &spec = *fieldSpec(field.section, field.key);
    if (isPrizeSlot(field)) {
        addPrizes(menu, session, window, field);
        return;
    }
    if (spec.type == FieldType::EventLink) {
        addLinks(menu, session, window, field);
        return;
    }
    Choices choices = choicesFor(session.snapshot(), field);
    if (!spec.isRequired() && spec.fallback.isEmpty() && !findChoice(choices, {}))
        choices.prepend({{}, Tr::tr("None")});
    const QString value = session.snapshot().value(field).trimmed();
    addItems(menu, choices, value.isEmpty() ? spec.fallback : value,
             [field, &session](const QString &chosen) { session.project().setValue(field, chosen); });
}

} // namespace itomaki
