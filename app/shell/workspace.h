#pragma once

#include "app/session/workbench.h"

#include <QMap>
#include <QSplitter>

class QTabWidget;

namespace itomaki {

class ScreenColumn;

/// The window's three columns and their tabs. Their sizes are remembered as shares of the window, which hold on any
/// display.
class Workspace : public QSplitter
{
    Q_OBJECT

public:
    Workspace(QWidget *outline, PreviewPane &preview, QWidget *parent = nullptr);

    void addPage(PageArea area, const QString &name, const QString &title, const QString &iconName,
                 std::function<QWidget *()> create);
    QWidget *showPage(const QString &name);
    void setPageOffered(const QString &name, bool offered);
    bool isPageShown(const QString &name) const;
    QString centrePage() const;
    void closeDrawer();

    /// Gives the keyboard to the next pane for 1, and to the one before for -1.
    void focusPane(int direction);

    void resetLayout();
    void saveLayout() const;

signals:
    void centrePageChanged();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    class Page;

    bool isScreenInCentre() const;
    void placeScreen();
    void applyShares();
    void noteShares();

    PreviewPane &m_preview;
    QSplitter *m_centre;
    ScreenColumn *m_side = nullptr;
    ScreenColumn *m_stage = nullptr;
    QMap<PageArea, QTabWidget *> m_areas;
    QHash<QString, Page *> m_pages;
    QVariantMap m_shares; ///< Only those that the author has set.
};

} // namespace itomaki
