#pragma once

#include "app/session/workbench.h"

#include <QMap>

class QMenu;
class QToolBar;

namespace itomaki {

/// The menu bar and the tool bar, which keep their order whichever feature adds its commands first.
class Menus : public QObject
{
    Q_OBJECT

public:
    explicit Menus(QMainWindow &window);

    QAction *add(MenuGroup group, const MenuCommand &command);
    void addCommandsFor(const Address &part, QMenu &menu) const;
    void setProjectOpen(bool open);

private:
    /// New items go before the separators that end the group.
    struct Group
    {
        QMenu *menu = nullptr;
        QAction *menuEnd = nullptr;
        QAction *toolBarEnd = nullptr;
        QList<std::pair<QAction *, std::function<bool(const Address &)>>> forParts;
    };

    QMainWindow &m_window;
    QToolBar *m_toolBar;
    QMap<MenuGroup, Group> m_groups;
    QList<QAction *> m_projectActions;
};

} // namespace itomaki
