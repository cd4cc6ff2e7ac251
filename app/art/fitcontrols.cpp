#include "app/art/fitcontrols.h"

#include "app/art/marks.h"
#include "app/preview/gamepalette.h"
#include "app/widgets/controls.h"
#include "app/widgets/plaintext.h"
#include "core/images/tones.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QScrollArea>
#include <QSlider>
#include <QSpinBox>
#include <QWheelEvent>

namespace itomaki {
namespace {

// The rows of two lists.
enum AccentRow { NoAccent, AccentedTones, AccentedHue };
enum KnockOutRow { NoKnockOut, KnockOutAround, KnockOutAll };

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

FitControls::FitControls(ArtSlot slot, const QList<QRgb> &colours, int hue, QWidget *parent)
    : QWidget(parent)
    , m_form(new QFormLayout(this))
    , m_usualHue(hue)
{
    m_form->setContentsMargins({});
    m_form->setVerticalSpacing(4);
    addColourTable(slot, colours);
    m_brightness = addSlider("brightness", tr("&Brightness:"), -100, 100);
    m_contrast = addSlider("contrast", tr("C&ontrast:"), -100, 100);
    m_threshold = addSlider("threshold", tr("&Threshold:"), 1, 99);

    m_inverts = option("inverts", tr("&Invert"));
    m_stretches = option("stretches", tr("Stretch the to&nes"));
    m_strays = option("strays", tr("Mark the &stray pixels"));
    m_strays->setChecked(true);
    auto *options = new QHBoxLayout;
    for (QCheckBox *box : {m_inverts, m_stretches, m_strays})
        options->addWidget(box);
    m_form->addRow(QString(), options);

    m_accents = list("accents");
    m_accents->addItems({tr("None: black and white"), tr("For the middle tones"), tr("For one colour of the picture")});
    m_accents->setToolTip(tr("A player with a 1-bit palette sees no accents."));
    m_form->addRow(tr("&Accent:"), m_accents);
    m_hue = addSlider("hue", tr("Which colou&r:"), 0, 359);
    m_hue->setStyleSheet(
        "QSlider::groove { height: 8px; background: qlineargradient(x1: 0, x2: 1, stop: 0 red, "
        "stop: 0.17 yellow, stop: 0.33 lime, stop: 0.5 cyan, stop: 0.67 blue, stop: 0.83 magenta, "
        "stop: 1 red) } QSlider::handle { width: 8px; margin: -4px 0; background: white; border: 1px solid black }");

    m_knockOut = list("knockOut");
    m_knockOut->addItems(
        {tr("Keep it"), tr("Knock it out around the figure"), tr("Knock it out in enclosed areas too")});
    m_form->addRow(tr("Plain bac&kground:"), m_knockOut);
    m_tolerance = addSlider("tolerance", tr("Tol&erance:"), 1, 100);
    addBehind(slot);
    connect(this, &FitControls::changed, this, &FitControls::showWhatApplies);
}

void FitControls::addBehind(ArtSlot slot)
{
    m_behind = list("behind");
    if (const ArtSpec &spec = artSpec(slot); spec.isKeyed())
        m_behind->addItem(tr("The key colour: it turns see-through"), int(Behind::Nothing));
    else if (spec.hasWindow || spec.allowsTransparency)
        m_behind->addItem(spec.hasWindow ? tr("The green window") : tr("Nothing: it stays transparent"),
                          int(Behind::Nothing));
    m_behind->addItem(tr("Whatever keeps the ink visible"), int(Behind::Contrast));
    m_behind->addItem(tr("White"), int(Behind::White));
    m_behind->addItem(tr("Black"), int(Behind::Black));
    m_form->addRow(tr("Be&hind the figure:"), m_behind);
}

void FitControls::addColourTable(ArtSlot slot, const QList<QRgb> &colours)
{
    constexpr int columns = 2;
    auto *rows = new QWidget;
    auto *grid = new QGridLayout(rows);
    grid->setContentsMargins({});
    grid->setAlignment(Qt::AlignTop);
    QList<QRgb> sorted = colours;
    std::ranges::stable_sort(sorted, {}, [](QRgb colour) { return qGray(colour); });
    for (const QRgb own : std::as_const(sorted)) {
        QComboBox *box = list(QColor(own).name());
        box->setAccessibleName(tr("What %1 becomes").arg(box->objectName()));
        for (const QRgb colour : {ink::black, ink::dark, ink::light, ink::white, ink::clear})
            box->addItem(swatchOf(colour, withAccents(gamePalette())), colourName(colour, slot), colour);
        auto *swatch = new QLabel;
        swatch->setPixmap(swatchOf(own, palettes().first()).pixmap(20));
        const int index = int(m_colours.size());
        grid->addWidget(swatch, index / columns, index % columns * 2);
        grid->addWidget(box, index / columns, index % columns * 2 + 1);
        grid->setColumnStretch(index % columns * 2 + 1, 1);
        m_colours.insert(own, box);
    }
    auto *area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setWidget(rows);
    m_table = area;
    m_form->addRow(m_table);
}

FitSettings FitControls::settings() const
{
    ColourTable colours;
    for (const auto &[own, box] : m_colours.asKeyValueRange())
        colours.insert(own, box->currentData().toUInt());
    return {.method = m_method,
            .brightness = m_brightness->value(),
            .contrast = m_contrast->value(),
            .threshold = m_threshold->value(),
            .accents = m_accents->currentIndex() != NoAccent,
            .behind = Behind(m_behind->currentData().toInt()),
            .knockOut = m_knockOut->currentIndex() != NoKnockOut ? m_tolerance->value() : 0,
            .knocksOutEnclosed = m_knockOut->currentIndex() == KnockOutAll,
            .stretches = m_stretches->isChecked(),
            .inverts = m_inverts->isChecked(),
            .accentHue = m_accents->currentIndex() == AccentedHue ? std::optional(m_hue->value()) : std::nullopt,
            .colours = colours};
}

void FitControls::setSettings(const FitSettings &settings)
{
    m_brightness->setValue(settings.brightness);
    m_contrast->setValue(settings.contrast);
    m_threshold->setValue(settings.threshold);
    m_accents->setCurrentIndex(!settings.accents ? NoAccent : settings.accentHue ? AccentedHue : AccentedTones);
    m_hue->setValue(settings.accentHue.value_or(m_usualHue));
    m_behind->setCurrentIndex(std::max(0, m_behind->findData(int(settings.behind))));
    m_knockOut->setCurrentIndex(settings.knockOut == 0           ? NoKnockOut
                                    : settings.knocksOutEnclosed ? KnockOutAll
                                                                 : KnockOutAround);
    m_tolerance->setValue(settings.knockOut > 0 ? settings.knockOut : FitSettings::usualKnockOut);
    m_stretches->setChecked(settings.stretches);
    m_inverts->setChecked(settings.inverts);
    for (const auto &[own, box] : m_colours.asKeyValueRange())
        box->setCurrentIndex(std::max(0, box->findData(settings.colours.value(own, nearestInk(own)))));
    setMethod(settings.method);
}

void FitControls::setMethod(FitMethod method)
{
    m_method = method;
    emit changed();
}

bool FitControls::marksStrays() const
{
    return m_strays->isChecked();
}

QSlider *FitControls::addSlider(const QString &name, const QString &label, int minimum, int maximum)
{
    QSlider *slider = createSlider(name, minimum, maximum);
    QSpinBox *number = createNumberBox(name + "Number", withoutMenuMarks(label), minimum, maximum);
    connect(slider, &QSlider::valueChanged, number, &QSpinBox::setValue);
    connect(number, &QSpinBox::valueChanged, slider, &QSlider::setValue);
    connect(slider, &QSlider::valueChanged, this, &FitControls::changed);
    auto *row = new QWidget;
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(slider, 1);
    layout->addWidget(number);
    row->setFocusProxy(slider);
    m_form->addRow(label, row);
    slider->setAccessibleName(number->accessibleName());
    return slider;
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
    box->setWidthInLetters(10);
    connect(box, &QComboBox::currentIndexChanged, this, &FitControls::changed);
    return box;
}

void FitControls::showWhatApplies()
{
    const bool snaps = m_method == FitMethod::Snap;
    const bool hasTable = snaps && !m_colours.isEmpty();
    const auto show = [this](const QSlider *slider, bool shown) {
        m_form->setRowVisible(slider->parentWidget(), shown);
    };
    m_form->setRowVisible(m_table, hasTable);
    show(m_brightness, !hasTable);
    show(m_contrast, !hasTable);
    show(m_threshold, m_method == FitMethod::Threshold || m_method == FitMethod::InkLines);
    show(m_hue, !snaps && m_accents->currentIndex() == AccentedHue);
    show(m_tolerance, m_knockOut->currentIndex() != NoKnockOut);
    qobject_cast<QLabel *>(m_form->labelForField(m_threshold->parentWidget()))
        ->setText(m_method == FitMethod::InkLines ? tr("&Lines:") : tr("&Threshold:"));
    m_stretches->setVisible(!snaps);
    m_strays->setVisible(snaps && !hasTable);
}

} // namespace itomaki
