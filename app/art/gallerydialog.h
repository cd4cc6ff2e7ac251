#pragma once

#include "app/work/background.h"
#include "core/images/gallery.h"
#include "core/mod/item.h"
#include "core/shipping/library.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QSlider;

namespace itomaki {

class ScreenView;

/// Puts a picture together from a scene and a figure of ours, or takes one of the installed game's examples.
class GalleryDialog : public QDialog
{
    Q_OBJECT

public:
    /// What exec() returns, beside Accepted and Rejected.
    enum Wish { FromFile = 2, FillAll };

    GalleryDialog(Item item, Address field, QWidget *parent = nullptr);

    Collage collage() const;
    /// If something else is chosen than a collage.
    std::optional<ExampleArt> wholePicture() const;

private:
    QListWidget *createList(const QString &name, const QString &label, QSize icons);
    QLayout *createPreview();
    void fillLists();
    void addWholePictures(const QList<ExampleArt> &pictures);
    void refresh();

    Item m_item;
    Address m_field;
    ArtSlot m_slot;
    QList<const GalleryPicture *> m_grounds; ///< By row, and null for none.
    QList<const GalleryPicture *> m_figures;
    QList<ExampleArt> m_whole; ///< In the rows after the grounds.
    Background<QList<ExampleArt>> m_search{std::bind_front(&GalleryDialog::addWholePictures, this)};

    QListWidget *m_groundList = nullptr;
    QListWidget *m_figureList = nullptr;
    ScreenView *m_screen = nullptr;
    QSlider *m_pan = nullptr;
    QSlider *m_position = nullptr;
    QLabel *m_credit = nullptr;
};

} // namespace itomaki
