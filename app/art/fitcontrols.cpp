#include "app/art/fitcontrols.h"

#include "app/widgets/controls.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QSlider>
#include <QWheelEvent>

namespace itomaki {
namespace {

class FitSlider : public QSlider
{
public:
    FitSlider() : QSlider(Qt::Horizontal) {}

protected:
    void wheelEvent(QWheelEvent *event) override
    {
        event->ignore();
        if (hasFocus())
            QSlider::wheelEvent(event);
    }
};

} // namespace

QSlider *createSlider(const QString &name, int minimum, int maximum)
{
    auto *slider = new FitSlider;
    slider->setObjectName(name);
    slider->setRange(minimum, maximum);
    return slider;
}

FitControls::FitControls(ArtSlot slot, QWidget *parent)
    : QWidget(parent)
    , m_method(list("method"))
    , m_behind(list("behind"))
    , m_brightness(slider("brightness", -100, 100))
    , m_contrast(slider("contrast", -100, 100))
    , m_threshold(slider("threshold", 1, 99))
    , m_tolerance(slider("tolerance", 1, 100))
    , m_thresholdLabel(new QLabel)
    , m_accents(option("accents", tr("Use the two &accent colours")))
    , m_knockOut(option("knockOut", tr("&Knock out a plain background")))
    , m_strays(option("strays", tr("Mark the &stray pixels")))
{
    // In the order of FitMethod.
    m_method->addItems({tr("Snap to the palette (pixel art)"), tr("Threshold (flat areas)"),
                        tr("Ordered dithering (a regular pattern)"), tr("Error diffusion (photographs)"),
                        tr("Atkinson dithering (crisper, as on an old Mac)"),
                        tr("Ink lines (outlines and screen tone, as in manga)")});
    if (const ArtSpec &spec = artSpec(slot); spec.isKeyed())
        m_behind->addItem(tr("The key colour: it turns see-through"), int(Behind::Nothing));
    else if (spec.hasWindow || spec.allowsTransparency)
        m_behind->addItem(spec.hasWindow ? tr("The green window") : tr("Nothing: it stays transparent"),
                          int(Behind::Nothing));
    m_behind->addItem(tr("Whatever keeps the ink visible"), int(Behind::Contrast));
    m_behind->addItem(tr("White"), int(Behind::White));
    m_behind->addItem(tr("Black"), int(Behind::Black));
    m_tolerance->setAccessibleName(tr("How far the background may differ from one colour"));
    m_tolerance->setToolTip(m_tolerance->accessibleName());
    m_thresholdLabel->setBuddy(m_threshold);
    m_strays->setChecked(true);

    auto *left = new QFormLayout;
    left->addRow(m_knockOut, m_tolerance);
    left->addRow(tr("&Brightness:"), m_brightness);
    left->addRow(tr("C&ontrast:"), m_contrast);
    left->addRow(m_thresholdLabel, m_threshold);
    auto *right = new QFormLayout;
    right->addRow(tr("&Method:"), m_method);
    right->addRow(tr("Be&hind the figure:"), m_behind);
    right->addRow(m_accents);
    right->addRow(m_strays);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(12);
    row->addLayout(left, 4);
    row->addLayout(right, 5);

    connect(this, &FitControls::changed, this, &FitControls::showWhatApplies);
    showWhatApplies();
}

FitSettings FitControls::settings() const
{
    return {.method = FitMethod(m_method->currentIndex()),
            .brightness = m_brightness->value(),
            .contrast = m_contrast->value(),
            .threshold = m_threshold->value(),
            .accents = m_accents->isChecked(),
            .behind = Behind(m_behind->currentData().toInt()),
            .knockOut = m_knockOut->isChecked() ? m_tolerance->value() : 0};
}

void FitControls::setSettings(const FitSettings &settings)
{
    m_method->setCurrentIndex(int(settings.method));
    m_brightness->setValue(settings.brightness);
    m_contrast->setValue(settings.contrast);
    m_threshold->setValue(settings.threshold);
    m_accents->setChecked(settings.accents);
    m_behind->setCurrentIndex(std::max(0, m_behind->findData(int(settings.behind))));
    m_knockOut->setChecked(settings.knockOut > 0);
    m_tolerance->setValue(settings.knockOut > 0 ? settings.knockOut : FitSettings::usualKnockOut);
}

bool FitControls::marksStrays() const
{
    return m_strays->isChecked();
}

QSlider *FitControls::slider(const QString &name, int minimum, int maximum)
{
    QSlider *made = createSlider(name, minimum, maximum);
    connect(made, &QSlider::valueChanged, this, &FitControls::changed);
    return made;
}

QCheckBox *FitControls::option(const QString &name, const QString &label)
{
    auto *box = new QCheckBox(label);
    box->setObjectName(name);
    connect(box, &QCheckBox::toggled, this, &FitControls::changed);
    return box;
}

QComboBox *FitControls::list(const QString &name)
{
    auto *box = new ComboBox;
    box->setObjectName(name);
    connect(box, &QComboBox::currentIndexChanged, this, &FitControls::changed);
    return box;
}

void FitControls::showWhatApplies()
{
    const FitMethod method = settings().method;
    m_thresholdLabel->setText(method == FitMethod::InkLines ? tr("&Lines:") : tr("&Threshold:"));
    m_threshold->setEnabled(method == FitMethod::Threshold || method == FitMethod::InkLines);
    m_thresholdLabel->setEnabled(m_threshold->isEnabled());
    m_tolerance->setEnabled(m_knockOut->isChecked());
    m_strays->setEnabled(method == FitMethod::Snap);
}

} // namespace itomaki
