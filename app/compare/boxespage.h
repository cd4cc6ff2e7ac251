#pragma once

#include "app/session/workbench.h"
#include "app/widgets/controls.h"
#include "app/work/pictureloader.h"
#include "core/screens/regions.h"

class QCheckBox;
class QPushButton;
class QSlider;
class QSpinBox;

namespace itomaki {

class BoxView;
class CorrectionHistory;

/// One of our screens under the game's, with its boxes to be dragged into place.
class BoxesPage : public QWidget
{
    Q_OBJECT

public:
    BoxesPage(Workbench &bench, CorrectionHistory &history, QWidget *parent = nullptr);

    /// Unless its frame `isSure`, a box that is moved counts as measured only once the author says so.
    void setPanel(const QImage &panel, bool isSure);
    /// Offers the screens of the file that the preview shows, and the ruler's.
    void listScreens();

private:
    struct Offer
    {
        Snapshot snapshot;
        Screen screen;
    };

    QWidget *createSide();
    void listBoxes();
    void showBoxes();
    void showFigures(const Region &box);
    Region currentBox() const;
    void moveBox(const QRect &rect);
    void commit(const Region &box);

    Workbench &m_bench;
    PictureLoader m_loader{[this] { showBoxes(); }};
    CorrectionHistory &m_history;
    Item m_ruler;
    QList<Offer> m_offers;
    Screen m_previewed;

    BoxView *m_view;
    ComboBox *m_screens;
    QSlider *m_opacity;
    ComboBox *m_boxes;
    std::array<QSpinBox *, 4> m_sides;
    QSpinBox *m_wrap;
    QSpinBox *m_lines;
    QCheckBox *m_measured;
    QPushButton *m_reset;
    bool m_showing = false;
    bool m_panelIsSure = false;
};

} // namespace itomaki
