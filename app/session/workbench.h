#pragma once

#include "app/session/session.h"

#include <QKeySequence>
#include <QMainWindow>

namespace itomaki {

class PreviewPane;

/// A run of items in the menus, between separators.
enum class MenuGroup {
    FileOpen,
    FileSave,
    FileShare,
    FileClose,
    EditUndo,
    EditParts,
    EditFind,
    EditFix,
    GoAnywhere,
    GoScreens,
    GoToDo,
    ViewPages,
    ViewOptions,
    MysteryPlay,
    MysteryAdd,
    MysteryFiles,
    PackAdd,
    PackMove,
    PackWhole,
    TextRevise,
    TextExchange,
    Help,
};

struct MenuCommand
{
    QString name; ///< The action's object name.
    QString text;
    QString icon;
    QKeySequence shortcut;
    bool onToolBar = false;
    bool needsProject = true;
};

/// The first page of the centre stands below the game's screen. While another is shown, the screen moves to the side.
/// The drawer takes no room until one of its pages is shown.
enum class PageArea { Centre, Side, Drawer };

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

    virtual QAction *command(const QString &name) const = 0;

    /// Adds a tab. Its widget is made when it is first shown, which keeps start-up short.
    virtual void addPage(PageArea area, const QString &name, const QString &title, const QString &icon,
                         std::function<QWidget *()> create) = 0;
    virtual QWidget *showPage(const QString &name) = 0;
    /// Takes a page's tab away, or brings it back, for a page that only some mods have.
    virtual void setPageOffered(const QString &name, bool offered) = 0;
    virtual bool isPageShown(const QString &name) const = 0;
    virtual void closeDrawer() = 0;

    /// Offers to save what is unsaved, then opens an `.ito`, a pack's folder or a zip. Tells the author why if it
    /// cannot.
    virtual bool openFile(const QString &path) = 0;
    /// The same without the offer, for a command that has to make it before writing the file.
    virtual bool loadFile(const QString &path) = 0;
    /// Offers to save what is unsaved; false if the author cancels.
    virtual bool mayLeaveProject() = 0;
};

} // namespace itomaki
