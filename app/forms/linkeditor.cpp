#include "app/forms/linkeditor.h"

#include "app/commands/storycommands.h"
#include "app/dialogs/filedialogs.h"
#include "app/session/attempt.h"
#include "core/edits/newparts.h"
#include "core/mod/labels.h"
#include "core/mod/references.h"

#include <QToolButton>

namespace itomaki {

LinkEditor::LinkEditor(Session &session, const Address &address, const Field &field)
    : ChoiceEditor(session, address, field)
    , m_edit(addButton("edit", "forward", tr("Go to it")))
{
    connect(m_edit, &QToolButton::clicked, this, [this] {
        if (const File *file = linkedFile(snapshot(), this->address()))
            this->session().reveal(mainFieldOf(snapshot(), Address{file->path()}));
    });
    connect(addButton("new", {}, tr("New...")), &QToolButton::clicked, this,
            [this] { askForLinkedFile(this->session(), window(), this->address()); });
    const QToolButton *bring = addButton("import", "open", tr("Bring one in from elsewhere, with its art..."));
    connect(bring, &QToolButton::clicked, this, &LinkEditor::importFile);
}

void LinkEditor::showValue(const QString &value)
{
    ChoiceEditor::showValue(value);
    m_edit->setVisible(linkedFile(snapshot(), address()) != nullptr);
}

Choice LinkEditor::choiceFor(const QString &value) const
{
    if (isBlank(value))
        return {{},
                field().isRequired()   ? tr("Choose...")
                    : address().step() ? tr("None: a random encounter")
                                       : tr("None")};
    if (const File *file = linkedFile(snapshot(), address()))
        return {file->path(), fileTitle(snapshot(), file->path())};
    return {value, tr("%1 (missing)").arg(value)};
}

void LinkEditor::choose(const QString &value)
{
    commit(value.isEmpty() ? value : spellPath(snapshot(), address(), value));
}

void LinkEditor::importFile()
{
    const QString caption = wantsEnemy() ? tr("Bring In an Enemy") : tr("Bring In an Event");
    const QString source = askForSource(window(), caption, tr("Events and enemies (*.ito)"));
    if (source.isEmpty())
        return;
    std::ignore =
        attemptDiskEdit(session(), window(), caption, address(),
                        [field = address(), source](Snapshot &edited) { return importLinked(edited, field, source); });
}

} // namespace itomaki
