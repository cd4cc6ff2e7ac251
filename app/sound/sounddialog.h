#pragma once

#include "app/sound/speaker.h"
#include "core/sound/audioformat.h"

#include <QDialog>

class QCheckBox;
class QDoubleSpinBox;
class QLabel;

namespace itomaki {

class Waveform;

/// A decoded sound on its way into a field.
struct SoundSource
{
    QString name;
    Sound sound;
    QList<float> peaks;
    SoundEdit edit;
};

/// Lets the author trim, fade and loop a sound, and hear the result.
class SoundDialog : public QDialog
{
    Q_OBJECT

public:
    SoundDialog(Speaker &speaker, SoundSource source, SoundUse use, QWidget *parent = nullptr);

    SoundEdit edit() const;
    void done(int result) override;

private:
    QLayout *createTimes();
    QLayout *createButtons();
    void refresh();
    void present(const Take &levelled);
    void followSpeaker();
    Take take() const { return Take(m_source.sound, edit(), m_gain); }

    Speaker &m_speaker;
    SoundSource m_source;
    SoundUse m_use;
    float m_gain = 1;
    Background<Take> m_meter{std::bind_front(&SoundDialog::present, this)};

    Waveform *m_waveform;
    QDoubleSpinBox *m_start = nullptr;
    QDoubleSpinBox *m_end = nullptr;
    QDoubleSpinBox *m_fadeIn = nullptr;
    QDoubleSpinBox *m_fadeOut = nullptr;
    QDoubleSpinBox *m_crossFade = nullptr;
    QCheckBox *m_levels;
    QLabel *m_summary;
    QPushButton *m_play = nullptr;
};

} // namespace itomaki
