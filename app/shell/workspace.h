#pragma once

#include "app/session/workbench.h"

#include <QMap>
#include <QSplitter>

class QTabWidget;

namespace itomaki {

/// The window's three columns and their tabs, with sizes that are remembered.
class Workspace : public QSplitter
{
    Q_OBJECT

public:
    Workspace(QWidget *outline, QWidget *preview, QWidget *parent = nullptr);

    void addPage(PageArea area, const QString &name, const QString &title, const QString &iconName,
                 std::function<QWidget *()> create);
    QWidget *showPage(const QString &name);
    void setPageTitle(const QString &name, const QString &title);
    QString centrePage() const;

    void resetLayout();
    void saveLayout() const;

protected:
    void showEvent(QShowEvent *event) override;

private:
    class Page;

    QSplitter *m_centre;
    QMap<PageArea, QTabWidget *> m_areas;
    QHash<QString, Page *> m_pages;
    bool m_laidOut = false;
};

} // namespace itomaki
