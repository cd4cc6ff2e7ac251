#pragma once

#include "core/images/fit.h"
#include "core/project/snapshot.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QSlider;

namespace itomaki {

class CropView;
class ScreenView;

/// A decoded picture on its way into a slot.
struct FitSource
{
    QString name;
    ArtSlot slot = ArtSlot::Icon;
    QImage picture;
    QImage overview; ///< Small enough to paint at every step of a drag.
};

/// Lets the author crop and tone a picture while watching it on the screen where the game will show it.
class FitDialog : public QDialog
{
    Q_OBJECT

public:
    FitDialog(Snapshot snapshot, Address field, FitSource source, QWidget *parent = nullptr);

    /// The PNG that the settings make.
    QByteArray art() const;

private:
    QLayout *createViews();
    QLayout *createControls();
    QSlider *addSlider(QFormLayout *form, const QString &name, const QString &label, int minimum, int maximum);
    QCheckBox *createOption(const QString &name, const QString &label);
    FitSettings settings() const;
    void restoreDefaults();
    void showZoom();
    void refresh();
    QString summary(const FitSettings &settings, const FittedArt &fitted) const;

    Snapshot m_staged; ///< A copy of the mod with the result in place.
    Address m_field;
    FitSource m_source;
    FitSettings m_defaults;
    QString m_stagedPath;
    QTimer m_refresh;

    CropView *m_crop = nullptr;
    ScreenView *m_screen = nullptr;
    QComboBox *m_method = nullptr;
    QSlider *m_zoom = nullptr;
    QSlider *m_brightness = nullptr;
    QSlider *m_contrast = nullptr;
    QSlider *m_threshold = nullptr;
    QCheckBox *m_accents = nullptr;
    QCheckBox *m_cutOuts = nullptr;
    QCheckBox *m_strays = nullptr;
    QLabel *m_summary = nullptr;
};

} // namespace itomaki
