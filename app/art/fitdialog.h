#pragma once

#include "app/work/background.h"
#include "core/images/fit.h"
#include "core/mod/snapshot.h"

#include <QDialog>

class QLabel;
class QSlider;

namespace itomaki {

class CropView;
class FitControls;
class MethodStrip;
class ScreenView;

/// A decoded picture on its way into a slot.
struct FitSource
{
    QString name;
    ArtSlot slot = ArtSlot::Icon;
    QImage picture;
    QImage overview; ///< Small enough to paint at every step of a drag.
    FitSettings defaults;
    std::optional<FitSettings> remembered; ///< What it was last fitted with.
};

/// Lets the author crop and tone a picture while watching it on the screen where the game will show it.
class FitDialog : public QDialog
{
    Q_OBJECT

public:
    FitDialog(Snapshot snapshot, Address field, FitSource source, QWidget *parent = nullptr);

    FitSettings settings() const;

private:
    QLayout *createViews();
    QLayout *createFooter();
    QLayout *createCropControls();
    void setSettings(const FitSettings &settings);
    void refresh();
    void present(const FittedArt &fitted);
    QString summary(const FittedArt &fitted) const;

    Snapshot m_staged; ///< A copy of the mod with the result in place.
    Address m_field;
    FitSource m_source;
    QString m_stagedPath;
    std::optional<FitSettings> m_inWork;
    Background<FittedArt> m_fitter{std::bind_front(&FitDialog::present, this)};

    CropView *m_crop = nullptr;
    ScreenView *m_screen = nullptr;
    QSlider *m_zoom = nullptr;
    MethodStrip *m_methods = nullptr;
    FitControls *m_controls;
    QLabel *m_summary;
};

} // namespace itomaki
