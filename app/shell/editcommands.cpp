#include "app/shell/commands.h"
#include "app/widgets/edittarget.h"

#include <QApplication>
#include <QMenuBar>
#include <QPointer>

namespace itomaki {

void addEditCommands(Workbench &bench)
{
    // The menu bar and Go To take the keyboard on the way to a command.
    const auto focused = std::make_shared<QPointer<QWidget>>();
    QObject::connect(qApp, &QApplication::focusChanged, &bench, [&bench, focused](QWidget *, QWidget *now) {
        if (now && now->window() == &bench && !qobject_cast<QMenuBar *>(now))
            *focused = now;
    });
    const QStringList names{"cut", "copy", "paste", "duplicate", "delete"};
    for (const EditVerb verb : editVerbs) {
        QAction *action =
            bench.addCommand(MenuGroup::EditFocus, {names[int(verb)], editTitle(verb, {}), {}, keyOf(verb)}, [=] {
                if (const std::optional<Edit> edit = EditTarget::editIn(*focused, verb))
                    edit->run();
            });
        // The key is only shown here. It belongs to whatever has the keyboard.
        action->setShortcutContext(Qt::WidgetShortcut);
        QObject::connect(&bench, &Workbench::aboutToListCommands, action, [=] {
            const std::optional<Edit> edit = EditTarget::editIn(*focused, verb);
            action->setEnabled(edit.has_value());
            action->setText(editTitle(verb, edit ? edit->object : QString()));
        });
    }
}

} // namespace itomaki
