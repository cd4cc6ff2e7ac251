#include "app/sound/sounddialog.h"

#include "app/sound/waveform.h"
#include "app/widgets/icons.h"
#include "app/widgets/plaintext.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>
#include <QTime>

#include <cmath>

namespace itomaki {

SoundDialog::SoundDialog(Speaker &speaker, SoundSource source, SoundUse use, QWidget *parent)
    : QDialog(parent)
    , m_speaker(speaker)
    , m_source(std::move(source))
    , m_use(use)
    , m_waveform(new Waveform(m_source.peaks, m_source.sound.milliseconds()))
    , m_levels(new QCheckBox(tr("Bring it to the usual &loudness")))
    , m_summary(hintLabel())
{
    setWindowTitle(tr("Trim and Adjust: %1").arg(m_source.name));
    m_levels->setObjectName("levels");
    m_levels->setChecked(m_source.edit.levels);
    m_levels->setToolTip(tr("The level is our choice, since the game's is not known."));
    m_summary->setObjectName("summary");
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_waveform, 1);
    layout->addLayout(createTimes());
    layout->addWidget(m_levels);
    layout->addWidget(m_summary);
    layout->addLayout(createButtons());

    connect(m_levels, &QCheckBox::toggled, this, &SoundDialog::refresh);
    connect(m_waveform, &Waveform::startDragged, this, [this](int time) { m_start->setValue(time / 1000.0); });
    connect(m_waveform, &Waveform::endDragged, this, [this](int time) { m_end->setValue(time / 1000.0); });
    connect(m_waveform, &Waveform::clicked, this, [this](int time) {
        m_speaker.play(Speaker::Music, {take(), m_use == SoundUse::Music, Sound::framesIn(time - edit().trimStart)});
    });
    connect(&speaker, &Speaker::changed, this, &SoundDialog::followSpeaker);
    speaker.stop(Speaker::Music);
    refresh();
}

QLayout *SoundDialog::createTimes()
{
    const int length = m_source.sound.milliseconds();
    auto *grid = new QGridLayout;
    const auto add = [&](const QString &name, const QString &text, int value) {
        auto *box = new QDoubleSpinBox;
        box->setObjectName(name);
        box->setDecimals(3);
        box->setSingleStep(0.1);
        // Or the first digit of a later end would pull the start down.
        box->setKeyboardTracking(false);
        box->setMaximum(length / 1000.0);
        box->setSuffix(' ' + tr("s", "seconds"));
        box->setValue(value / 1000.0);
        connect(box, &QDoubleSpinBox::valueChanged, this, &SoundDialog::refresh);
        auto *label = new QLabel(text);
        label->setBuddy(box);
        const int column = grid->count() / 2;
        grid->addWidget(label, 0, column);
        grid->addWidget(box, 1, column);
        return box;
    };
    const SoundEdit &edit = m_source.edit;
    m_start = add("start", tr("S&tart"), edit.trimStart);
    m_end = add("end", tr("&End"), length - edit.trimEnd);
    m_fadeIn = add("fadeIn", tr("Fade &in"), edit.fadeIn);
    m_fadeOut = add("fadeOut", tr("Fade &out"), edit.fadeOut);
    if (m_use == SoundUse::Music)
        m_crossFade = add("crossFade", tr("&Cross-fade the loop"), edit.crossFade);
    return grid;
}

QLayout *SoundDialog::createButtons()
{
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("&Use Sound"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *row = new QHBoxLayout;
    const auto add = [&](const QString &text, const std::function<void()> &run) {
        auto *button = new QPushButton(icon("play"), text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, run);
        row->addWidget(button);
        return button;
    };
    m_play = add(tr("&Play"), [this] {
        m_speaker.play(Speaker::Music, m_speaker.place() ? Voice() : Voice{take(), m_use == SoundUse::Music});
    });
    if (m_use == SoundUse::Music)
        add(tr("Play the Sea&m"), [this] {
            m_speaker.play(Speaker::Music, seamOf(take()));
        })->setToolTip(tr("The last seconds and the first, as they meet when the music loops"));
    row->addWidget(buttons, 1);
    return row;
}

SoundEdit SoundDialog::edit() const
{
    const auto timeIn = [](const QDoubleSpinBox *box) { return box ? qRound(box->value() * 1000) : 0; };
    return {timeIn(m_start),     m_source.sound.milliseconds() - timeIn(m_end),
            timeIn(m_fadeIn),    timeIn(m_fadeOut),
            timeIn(m_crossFade), m_levels->isChecked()};
}

void SoundDialog::done(int result)
{
    m_speaker.stop(Speaker::Music);
    m_meter.cancel();
    QDialog::done(result);
}

void SoundDialog::refresh()
{
    constexpr double shortest = 0.01;
    m_start->setMaximum(std::max(0.0, m_end->value() - shortest));
    m_waveform->showEdit(edit());
    m_speaker.stop(Speaker::Music);
    m_meter.request([sound = m_source.sound,
                     now = edit()](const Progress &progress) { return Take::levelled(sound, now, progress); },
                    typingPause);
}

void SoundDialog::present(const Take &levelled)
{
    m_gain = levelled.gain();
    const QString length = QTime(0, 0).addMSecs(int(levelled.frames() * 1000 / Sound::rate)).toString("m:ss.zzz");
    m_summary->setText((m_use == SoundUse::Music ? tr("It becomes a loop of %1, at %2 dB.")
                                                 : tr("It becomes a sound of %1, at %2 dB."))
                           .arg(length, QString::asprintf("%+.1f", 20 * std::log10(m_gain)))
                       + ' ' + tr("The original is kept, so you can come back to this."));
}

void SoundDialog::followSpeaker()
{
    const std::optional<qint64> place = m_speaker.place();
    m_waveform->showPlayhead(place ? std::optional(int(*place * 1000 / Sound::rate)) : std::nullopt);
    m_play->setText(place ? tr("Sto&p") : tr("&Play"));
    m_play->setIcon(icon(place ? QString("stop") : QString("play")));
}

} // namespace itomaki
