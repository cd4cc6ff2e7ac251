#include "app/forms/linkeditor.h"

#include "app/forms/prompts.h"
#include "core/project/fileedits.h"
#include "core/project/labels.h"
#include "core/project/linking.h"
#include "core/project/references.h"

#include <QToolButton>

namespace itomaki {

LinkEditor::LinkEditor(Session &session, const Address &address, const Field &field)
    : ChoiceEditor(session, address, field)
    , m_edit(addButton("edit", "edit", tr("Edit")))
{
    connect(m_edit, &QToolButton::clicked, this, [this] {
        if (const File *file = linkedFile(snapshot(), this->address()))
            this->session().reveal({file->path()});
    });
    connect(addButton("new", "add", tr("New...")), &QToolButton::clicked, this, &LinkEditor::createFile);
    QToolButton *bring = addButton("import", "open", tr("Bring one in from elsewhere, with its art..."));
    bring->setToolButtonStyle(Qt::ToolButtonIconOnly);
    bring->setToolTip(bring->text());
    connect(bring, &QToolButton::clicked, this, &LinkEditor::importFile);
}

void LinkEditor::showValue(const QString &value)
{
    ChoiceEditor::showValue(value);
    m_edit->setVisible(linkedFile(snapshot(), address()) != nullptr);
}

Choices LinkEditor::choices() const
{
    Choices list;
    QHash<QString, int> titles;
    for (const File &file : snapshot().files()) {
        if (file.isIto() && file.document().kind() == (wantsEnemy() ? Kind::Enemy : Kind::Event)) {
            list.append({file.path(), fileTitle(snapshot(), file.path())});
            ++titles[list.last().label];
        }
    }
    for (Choice &choice : list) {
        if (titles[choice.label] > 1)
            choice.label = tr("%1 (%2)").arg(choice.label, nameOf(choice.value));
    }
    std::ranges::sort(list, {}, &Choice::label);
    return list;
}

Choice LinkEditor::choiceFor(const QString &value) const
{
    if (isBlank(value))
        return {{}, field().isRequired() ? tr("Choose...") : tr("None: a random encounter")};
    if (const File *file = linkedFile(snapshot(), address()))
        return {file->path(), fileTitle(snapshot(), file->path())};
    return {value, tr("%1 (missing)").arg(value)};
}

void LinkEditor::choose(const QString &value)
{
    commit(value.isEmpty() ? value : spellPath(snapshot(), address(), value));
}

void LinkEditor::createFile()
{
    const QString caption = wantsEnemy() ? tr("New Enemy") : tr("New Event");
    const QString title = wantsEnemy()
        ? askText(window(), caption, tr("What is the enemy called?"), tr("THE STRANGER"))
        : askText(window(), caption, tr("What is the event's title?"), tr("A STRANGE FIND"));
    if (title.isEmpty())
        return;
    QString path;
    attempt(caption, [&](Snapshot &edited) {
        path = createLinked(edited, address(), title);
        return Status();
    });
    revealToOverwrite(session(), window(),
                      wantsEnemy() ? Address{path, "enemy", "intro"} : Address{path, "event", "flavor"});
}

void LinkEditor::importFile()
{
    const QString caption = wantsEnemy() ? tr("Bring In an Enemy") : tr("Bring In an Event");
    const QString source = askForSource(window(), caption, tr("Events and enemies (*.ito)"));
    if (source.isEmpty())
        return;
    attempt(caption, [&](Snapshot &edited) {
        const Result<QString> path = importLinked(edited, address(), source);
        return path ? Status() : path.error();
    });
}

} // namespace itomaki
