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
    explicit Menus(Workbench &window);

    QAction *add(MenuGroup group, const MenuCommand &command);
    void addCommandsFor(const Address &part, QMenu &menu) const;
    void setProjectOpen(bool open);

private:
    struct Group
    {
        QList<QAction *> actions;
        QAction *toolBarEnd = nullptr; ///< New buttons go before this separator.
        QList<std::pair<QAction *, std::function<bool(const Address &)>>> forParts;
    };

    QAction *addMenu(const QString &title, const QList<MenuGroup> &groups);

    Workbench &m_window;
    QToolBar *m_toolBar;
    QMap<MenuGroup, Group> m_groups;
    QList<QAction *> m_projectActions;
    QList<QAction *> m_projectMenus;
};

} // namespace itomaki
