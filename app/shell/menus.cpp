#include "app/shell/menus.h"

#include "app/widgets/icons.h"
#include "app/widgets/plaintext.h"

#include <QMenuBar>
#include <QToolBar>

namespace itomaki {

Menus::Menus(QMainWindow &window) : QObject(&window), m_window(window), m_toolBar(window.addToolBar(tr("Tool Bar")))
{
    using enum MenuGroup;
    const auto addMenu = [this](const QString &title, const QList<MenuGroup> &groups) {
        QMenu *menu = m_window.menuBar()->addMenu(title);
        for (const MenuGroup group : groups)
            m_groups.insert(group, {menu, menu->addSeparator()});
    };
    addMenu(tr("&File"), {FileOpen, FileSave, FileShare, FileClose});
    addMenu(tr("&Edit"), {EditUndo, EditParts, EditFind, EditFix});
    addMenu(tr("&View"), {ViewPages, ViewOptions});
    addMenu(tr("&Go"), {GoAnywhere, GoScreens, GoToDo});
    addMenu(tr("&Mystery"), {MysteryPlay, MysteryAdd, MysteryFiles});
    addMenu(tr("&Pack"), {PackAdd, PackMove, PackWhole});
    addMenu(tr("&Text"), {TextRevise, TextLanguage, TextExchange});
    addMenu(tr("&Help"), {Help});

    m_toolBar->setObjectName("toolBar");
    m_toolBar->setMovable(false);
    m_toolBar->setIconSize({18, 18});
    m_toolBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_toolBar->toggleViewAction()->setVisible(false);
    for (const MenuGroup group :
         {FileOpen, FileSave, EditUndo, GoAnywhere, MysteryPlay, GoToDo, TextLanguage, FileShare}) {
        m_groups[group].toolBarEnd = m_toolBar->addSeparator();
        m_groups[group].toolBarEnd->setVisible(group != FileOpen && group != FileShare);
    }
}

QAction *Menus::add(MenuGroup group, const MenuCommand &command)
{
    auto *action = new QAction(icon(command.icon), command.text, &m_window);
    action->setObjectName(command.name);
    action->setShortcut(command.shortcut);
    Group &items = m_groups[group];
    if (command.isForPart)
        items.forParts.append({action, command.isForPart});
    items.menu->insertAction(items.menuEnd, action);
    if (command.onToolBar) {
        m_toolBar->insertAction(items.toolBarEnd, action);
        // Icons that everyone knows go without words, which leaves room for the others on a small display.
        if (group <= MenuGroup::FileSave || group == MenuGroup::EditUndo)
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
            if (isForPart(part))
                menu.addAction(action);
        }
    }
}

void Menus::setProjectOpen(bool open)
{
    for (QAction *action : std::as_const(m_projectActions))
        action->setEnabled(open);
}

} // namespace itomaki
