#include "app/shell/commands.h"
#include "app/widgets/plaintext.h"

#include "core/base/tr.h"

#include <QApplication>
#include <QKeyEvent>

namespace itomaki {
namespace {

/// A text field claims Ctrl+Z for a history of its own. This hides the key from it, so that the window's action gets
/// it.
class UndoRouter : public QObject
{
public:
    UndoRouter(QWidget &window, QList<QKeySequence> keys) : QObject(&window), m_keys(std::move(keys))
    {
        connect(qApp, &QApplication::focusChanged, this, [this, &window](QWidget *, QWidget *focused) {
            if (focused && focused->window() == &window)
                focused->installEventFilter(this);
        });
    }

protected:
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        // The key press arrives only if the action is disabled, and must not fall to the field even then.
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
            return false;
        const bool ours = m_keys.contains(QKeySequence(static_cast<QKeyEvent *>(event)->keyCombination()));
        if (ours)
            event->ignore();
        return ours;
    }

private:
    QList<QKeySequence> m_keys;
};

AskAboutNewer askingAboutNewer(QWidget &window, const QString &goOn)
{
    return [&window, goOn](const QStringList &files) {
        const int answer =
            ask(&window, Tr::tr("Put older content over what another program has saved?"),
                shortList(files) + "\n\n"
                    + Tr::tr("If you keep the newer files, they stay exactly as they are, and the command goes on to "
                             "your own work. If you replace them, you can take that back."),
                {Tr::tr("&Keep the Newer"), goOn});
        return std::array{Newer::Cancel, Newer::Keep, Newer::Replace}.at(answer + 1);
    };
}

} // namespace

void addUndoCommands(Workbench &bench)
{
    Project &project = bench.session().project();
    QAction *undo =
        bench.addCommand(MenuGroup::EditUndo, {"undo", Tr::tr("&Undo"), "undo", QKeySequence::Undo, true, false}, [&] {
            const UndoEntry *entry = project.history().next(Direction::Undo);
            // First, so that whatever the undoing has to say comes after it.
            bench.session().notify(entry ? Tr::tr("Undo: %1").arg(entry->title) : QString());
            project.undo(askingAboutNewer(bench, Tr::tr("&Undo Anyway")));
        });
    QAction *redo =
        bench.addCommand(MenuGroup::EditUndo, {"redo", Tr::tr("&Redo"), "redo", Qt::CTRL | Qt::Key_Y, true, false},
                         [&] { project.redo(askingAboutNewer(bench, Tr::tr("&Redo Anyway"))); });
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z});

    const auto update = [&project, undo, redo] {
        const UndoEntry *back = project.history().next(Direction::Undo);
        const UndoEntry *forth = project.history().next(Direction::Redo);
        undo->setEnabled(back != nullptr);
        redo->setEnabled(forth != nullptr);
        undo->setText(back ? Tr::tr("&Undo: %1").arg(withoutMnemonic(back->title)) : Tr::tr("&Undo"));
        redo->setText(forth ? Tr::tr("&Redo: %1").arg(withoutMnemonic(forth->title)) : Tr::tr("&Redo"));
    };
    QObject::connect(&project, &Project::historyChanged, undo, update);
    update();
    new UndoRouter(bench, undo->shortcuts() + redo->shortcuts());
}

} // namespace itomaki
