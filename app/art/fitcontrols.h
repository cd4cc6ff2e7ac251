#pragma once

#include "core/images/fit.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QSlider;

namespace itomaki {

/// A slider that the wheel moves only once it has been chosen.
QSlider *createSlider(const QString &name, int minimum, int maximum);

/// All of FitSettings but the crop.
class FitControls : public QWidget
{
    Q_OBJECT

public:
    explicit FitControls(ArtSlot slot, QWidget *parent = nullptr);

    FitSettings settings() const;
    void setSettings(const FitSettings &settings);
    bool marksStrays() const;

signals:
    void changed();

private:
    QSlider *slider(const QString &name, int minimum, int maximum);
    QCheckBox *option(const QString &name, const QString &label);
    QComboBox *list(const QString &name);
    void showWhatApplies();

    QComboBox *m_method;
    QComboBox *m_behind;
    QSlider *m_brightness;
    QSlider *m_contrast;
    QSlider *m_threshold;
    QSlider *m_tolerance;
    QLabel *m_thresholdLabel;
    QCheckBox *m_accents;
    QCheckBox *m_knockOut;
    QCheckBox *m_strays;
};

} // namespace itomaki
