#pragma once

#include "app/session/workbench.h"

#include <QMap>
#include <QSplitter>

class QTabWidget;
class QToolButton;

namespace itomaki {

class ScreenColumn;

/// The window's three columns and their tabs. Their sizes are remembered as shares of the window, which hold on any
/// display.
class Workspace : public QSplitter
{
    Q_OBJECT

public:
    Workspace(QWidget *outline, PreviewPane &preview, QWidget *parent = nullptr);
    ~Workspace() override;

    Page *addPage(PageSpec spec);
    QWidget &outline() const { return *m_outline; }
    void closeDrawer();
    /// A playtest needs both the screen and its panel.
    void setPlaying(bool playing);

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

    Page *centrePage() const;
    bool isScreenInCentre() const;
    bool isScreenAlone() const;
    bool isSideScreenShown() const;
    QString sideShareName() const;
    int usualSideWidth() const;
    void setScreenAside(bool aside);
    void placeScreen();
    void applyShares();
    void noteShares();

    PreviewPane &m_preview;
    QWidget *m_outline;
    QWidget *m_left;
    QToolButton *m_screenSwitch;
    QSplitter *m_centre;
    ScreenColumn *m_side = nullptr;
    ScreenColumn *m_stage = nullptr;
    QMap<PageArea, QTabWidget *> m_areas;
    QVariantMap m_shares;                     ///< Only those that the author has set.
    QHash<const Page *, bool> m_screenWanted; ///< Where the author has switched the screen at the side on or off.
    bool m_screenAside = false;               ///< Until the keyboard is back in the centre.
    bool m_playing = false;
};

} // namespace itomaki
