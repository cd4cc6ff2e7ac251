#pragma once

#include "core/images/fit.h"
#include "core/images/palette.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QSlider;

namespace itomaki {

/// A slider that the wheel moves only once it has been chosen.
QSlider *createSlider(const QString &name, int minimum, int maximum);

/// All of FitSettings, of which the crop and the method are chosen elsewhere. It shows only what applies to the method.
class FitControls : public QWidget
{
    Q_OBJECT

public:
    /// `colours` are the picture's own, if it is pixel art, and `hue` is the one to propose for the accent.
    FitControls(ArtSlot slot, const QList<QRgb> &colours, int hue, QWidget *parent = nullptr);

    FitSettings settings() const;
    void setSettings(const FitSettings &settings);
    void setMethod(FitMethod method);
    bool marksStrays() const;

signals:
    void changed();

private:
    QSlider *addSlider(const QString &name, const QString &label, int minimum, int maximum);
    QCheckBox *option(const QString &name, const QString &label);
    QComboBox *list(const QString &name);
    void addBehind(ArtSlot slot);
    void addColourTable(ArtSlot slot, const QList<QRgb> &colours);
    void showWhatApplies();

    QFormLayout *m_form;
    FitMethod m_method = FitMethod::InkLines;
    int m_usualHue;
    QSlider *m_brightness = nullptr;
    QSlider *m_contrast = nullptr;
    QSlider *m_threshold = nullptr;
    QSlider *m_hue = nullptr;
    QSlider *m_tolerance = nullptr;
    QComboBox *m_accents = nullptr;
    QComboBox *m_knockOut = nullptr;
    QComboBox *m_behind = nullptr;
    QCheckBox *m_stretches = nullptr;
    QCheckBox *m_inverts = nullptr;
    QCheckBox *m_strays = nullptr;
    QWidget *m_table = nullptr;
    QMap<QRgb, QComboBox *> m_colours;
};

} // namespace itomaki
