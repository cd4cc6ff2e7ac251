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

    Page *addPage(PageSpec spec);
    void closeDrawer();

    /// Gives the keyboard to the next pane for 1, and to the one before for -1.
    void focusPane(int direction);

    void resetLayout();
    void saveLayout() const;

signals:
    void centrePageChanged(itomaki::Page *page);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void open(Page *page);
    void setOffered(Page *page, bool offered);

    bool isScreenInCentre() const;
    void placeScreen();
    void applyShares();
    void noteShares();

    PreviewPane &m_preview;
    QSplitter *m_centre;
    ScreenColumn *m_side = nullptr;
    ScreenColumn *m_stage = nullptr;
    QMap<PageArea, QTabWidget *> m_areas;
    QVariantMap m_shares; ///< Only those that the author has set.
};

} // namespace itomaki
