#include "app/shell/commands.h"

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

} // namespace

void addUndoCommands(Workbench &bench)
{
    QUndoStack *history = bench.session().project().history();
    QAction *undo =
        bench.addCommand(MenuGroup::EditUndo, {"undo", Tr::tr("&Undo"), "undo", QKeySequence::Undo, true, false},
                         [history] { history->undo(); });
    QAction *redo =
        bench.addCommand(MenuGroup::EditUndo, {"redo", Tr::tr("&Redo"), "redo", Qt::CTRL | Qt::Key_Y, true, false},
                         [history] { history->redo(); });
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z});

    const auto update = [history, undo, redo] {
        undo->setEnabled(history->canUndo());
        redo->setEnabled(history->canRedo());
        undo->setText(history->canUndo() ? Tr::tr("&Undo: %1").arg(history->undoText()) : Tr::tr("&Undo"));
        redo->setText(history->canRedo() ? Tr::tr("&Redo: %1").arg(history->redoText()) : Tr::tr("&Redo"));
    };
    QObject::connect(history, &QUndoStack::indexChanged, undo, update);
    update();
    new UndoRouter(bench, undo->shortcuts() + redo->shortcuts());
}

} // namespace itomaki
