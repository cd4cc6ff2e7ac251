#pragma once

#include "app/session/page.h"
#include "app/session/session.h"

#include <QKeySequence>
#include <QMainWindow>

namespace itomaki {

class PreviewPane;

/// A run of items in the menus, between separators. A menu lists only what can be used at the moment.
enum class MenuGroup {
    FileOpen,
    FileSave,
    FileClose,
    EditUndo,
    EditFocus,
    EditText,
    StoryAdd,
    StoryPack,
    StoryPlay,
    ViewPages,
    ViewGo,
    ViewToDo,
    ViewCompare,
    ShareMod,
    SharePages,
    ShareText,
    Help,
    // These are in no menu. Go To has them, and so may the tool bar, a key or a part's own menu.
    BackAndForth,
    Rearranging,
    Unlisted,
};

struct MenuCommand
{
    QString name; ///< The action's object name.
    QString text;
    QString icon;
    QKeySequence shortcut;
    bool onToolBar = false;
    bool needsProject = true;
    /// Whether the command is also in the outline's menu for a part. That is null for a group, and below the rows.
    std::function<bool(const Address &part)> isForPart;
};

/// The window as its features see it. Each adds its own commands and pages, so that the main
/// window only has to name them.
class Workbench : public QMainWindow
{
    Q_OBJECT

public:
    using QMainWindow::QMainWindow;

    virtual Session &session() = 0;
    virtual PreviewPane &preview() = 0;

    virtual QAction *addCommand(MenuGroup group, const MenuCommand &command, std::function<void()> run) = 0;

    /// All commands, up to date.
    virtual QList<QAction *> commands() = 0;
    /// Adds the commands that say they are for that part.
    virtual void addCommandsFor(const Address &part, QMenu &menu) const = 0;
    virtual Page *addPage(const PageSpec &spec) = 0;
    virtual void closeDrawer() = 0;

    /// Offers to save what is unsaved, then opens an `.ito`, a pack's folder or a zip. Tells the author why if it
    /// cannot.
    virtual bool openFile(const QString &path) = 0;
    /// openFile() without the offer, for a command that has to make it before writing the file.
    virtual bool loadFile(const QString &path) = 0;
    /// False if the mod is still unsaved.
    virtual bool save() = 0;
    /// Offers to save what is unsaved; false if the author cancels.
    virtual bool mayLeaveProject() = 0;

signals:
    /// For a command whose text depends on more than the session tells.
    void aboutToListCommands();
};

} // namespace itomaki
