#pragma once

#include "app/work/pictureloader.h"
#include "core/shipping/kit.h"

#include <QDialog>

class QListWidget;
class QListWidgetItem;
class QSlider;

namespace itomaki {

class CoverView;
class ScreenView;

/// Lets the author adjust the cover, tick the screens and read the description.
class KitDialog : public QDialog
{
    Q_OBJECT

public:
    KitDialog(Item item, KitSettings settings, QWidget *parent = nullptr);

    const KitSettings &settings() const { return m_settings; }

private:
    QWidget *createCoverPage();
    QWidget *createScreensPage();
    QWidget *createDescriptionPage();
    QWidget *createArtBox();
    void showCover();
    void showScreen();
    void noteTick(QListWidgetItem *row);

    Item m_item;
    PictureLoader m_loader{[this] { showCover(); }};
    KitSettings m_settings;
    QList<KitScreen> m_screens;
    CoverView *m_cover;
    QSlider *m_zoom;
    QListWidget *m_list;
    ScreenView *m_screen;
};

} // namespace itomaki
