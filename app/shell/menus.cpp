#include "app/shell/menus.h"

#include "app/widgets/icons.h"
#include "app/widgets/plaintext.h"

#include <QMenuBar>
#include <QToolBar>

namespace itomaki {

Menus::Menus(Workbench &window) : QObject(&window), m_window(window), m_toolBar(window.addToolBar(tr("Tool Bar")))
{
    using enum MenuGroup;
    addMenu(tr("&File"), {FileOpen, FileSave, FileClose});
    m_projectMenus = {addMenu(tr("&Edit"), {EditUndo, EditFocus, EditText}),
                      addMenu(tr("&Story"), {StoryAdd, StoryPack, StoryPlay}),
                      addMenu(tr("&View"), {ViewPages, ViewGo, ViewToDo, ViewCompare}),
                      addMenu(tr("Sh&are"), {ShareMod, SharePages, ShareText})};
    addMenu(tr("&Help"), {Help});

    m_toolBar->setObjectName("toolBar");
    m_toolBar->setMovable(false);
    m_toolBar->setIconSize({18, 18});
    m_toolBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_toolBar->toggleViewAction()->setVisible(false);
    for (const MenuGroup group :
         {FileOpen, FileSave, EditUndo, BackAndForth, ViewGo, StoryPlay, ViewToDo, ShareText, ShareMod}) {
        m_groups[group].toolBarEnd = m_toolBar->addSeparator();
        m_groups[group].toolBarEnd->setVisible(group != FileOpen && group != BackAndForth && group != ShareMod);
    }
    setProjectOpen(false);
}

QAction *Menus::addMenu(const QString &title, const QList<MenuGroup> &groups)
{
    QMenu *menu = m_window.menuBar()->addMenu(title);
    connect(menu, &QMenu::aboutToShow, this, [this, menu, groups] {
        emit m_window.aboutToListCommands();
        menu->clear();
        for (const MenuGroup group : groups) {
            // Every program has these, and the hand knows where.
            const bool stays = group == MenuGroup::EditUndo || group == MenuGroup::EditFocus;
            for (QAction *action : std::as_const(m_groups[group].actions)) {
                if (stays || action->isEnabled())
                    menu->addAction(action);
            }
            menu->addSeparator();
        }
    });
    return menu->menuAction();
}

QAction *Menus::add(MenuGroup group, const MenuCommand &command)
{
    auto *action = new QAction(icon(command.icon), command.text, &m_window);
    action->setObjectName(command.name);
    action->setShortcut(command.shortcut);
    Group &items = m_groups[group];
    if (command.isForPart)
        items.forParts.append({action, command.isForPart});
    items.actions.append(action);
    m_window.addAction(action);
    if (command.onToolBar) {
        m_toolBar->insertAction(items.toolBarEnd, action);
        // Icons that everyone knows go without words, which leaves room for the others on a small display.
        if (group <= MenuGroup::EditUndo || group == MenuGroup::BackAndForth)
            action->setPriority(QAction::LowPriority);
        // Fixed, since Undo renames itself.
        action->setIconText(withoutMenuMarks(command.text));
        if (!command.shortcut.isEmpty())
            action->setToolTip(action->iconText() + " (" + command.shortcut.toString(QKeySequence::NativeText) + ')');
    }
    if (command.needsProject) {
        action->setEnabled(false);
        m_projectActions.append(action);
    }
    return action;
}

void Menus::addCommandsFor(const Address &part, QMenu &menu) const
{
    for (const Group &group : m_groups) {
        menu.addSeparator();
        for (const auto &[action, isForPart] : group.forParts) {
            if (action->isEnabled() && isForPart(part))
                menu.addAction(action);
        }
    }
}

void Menus::setProjectOpen(bool open)
{
    for (QAction *action : std::as_const(m_projectActions))
        action->setEnabled(open);
    for (QAction *menu : std::as_const(m_projectMenus))
        menu->setVisible(open);
    m_toolBar->setVisible(open);
}

} // namespace itomaki
