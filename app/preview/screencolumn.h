#pragma once

#include <QWidget>

namespace itomaki {

class PreviewPane;

/// Holds another widget below the game's screen. The screen comes first, and the other gets what is left. There is one
/// screen for all columns, so a column that has lost it is all the other's.
class ScreenColumn : public QWidget
{
    Q_OBJECT

public:
    /// The screen takes no more than `mostShare` of the height.
    ScreenColumn(PreviewPane &screen, QWidget *below, double mostShare, QWidget *parent = nullptr);

    QWidget *below() const { return m_below; }
    void takeScreen();
    /// Gives the screen's place to the other widget, or back.
    void setScreenShown(bool shown);
    /// How much the other widget has while the screen is shown.
    int roomBelow() const;
    /// Lets the other widget go where the screen would have to shrink for it.
    void setBelowOptional(bool optional);

    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent *event) override;

private:
    void arrange();

    PreviewPane &m_screen;
    QWidget *m_below;
    double m_mostShare;
    bool m_belowOptional = false;
    bool m_screenShown = true;
};

} // namespace itomaki
