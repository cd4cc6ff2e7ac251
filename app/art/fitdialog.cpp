#include "app/art/fitdialog.h"

#include "app/art/cropview.h"
#include "app/preview/screenview.h"
#include "app/session/session.h"
#include "app/widgets/controls.h"
#include "app/widgets/plaintext.h"
#include "core/images/crop.h"
#include "core/project/fileedits.h"
#include "core/project/labels.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSlider>
#include <QWheelEvent>

#include <cmath>

namespace itomaki {
namespace {

/// The zoom slider is logarithmic, with this many steps to each doubling.
constexpr double stepsPerDoubling = 40;

/// The wheel moves it only once it has been chosen.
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

FitDialog::FitDialog(Snapshot snapshot, Address field, FitSource source, QWidget *parent)
    : QDialog(parent)
    , m_staged(std::move(snapshot))
    , m_field(std::move(field))
    , m_source(std::move(source))
    , m_defaults(defaultFit(m_source.picture, m_source.slot))
{
    setWindowTitle(tr("Fit Picture: %1").arg(addressLabel(m_staged, m_field)));
    m_stagedPath = attachFile(m_staged, m_field, "fitted.png", {});
    // A fight shows its first frame, so the second has to stand in for that one.
    if (m_source.slot == ArtSlot::Enemy)
        linkFile(m_staged, m_field.withKey("art01"), m_stagedPath);

    // However fast a slider moves, the picture is made once for each turn of the event loop.
    m_refresh.setSingleShot(true);
    m_refresh.callOnTimeout(this, &FitDialog::refresh);

    auto *layout = new QVBoxLayout(this);
    layout->addLayout(createViews(), 1);
    layout->addLayout(createControls());
    m_summary = plainLabel();
    m_summary->setObjectName("summary");
    layout->addWidget(m_summary);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel | QDialogButtonBox::Reset);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("&Use Picture"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->button(QDialogButtonBox::Reset), &QPushButton::clicked, this, &FitDialog::restoreDefaults);
    layout->addWidget(buttons);

    restoreDefaults();
    refresh();
    m_crop->setFocus();
}

QByteArray FitDialog::art() const
{
    return encodePng(fitPicture(m_source.picture, m_source.slot, settings()).image);
}

QLayout *FitDialog::createViews()
{
    const QSize size = m_source.picture.size();
    const QSize needed = artSpec(m_source.slot).size;
    m_crop = new CropView(m_source.overview, size, needed);
    connect(m_crop, &CropView::cropChanged, this, &FitDialog::showZoom);
    connect(m_crop, &CropView::cropChanged, &m_refresh, qOverload<>(&QTimer::start));
    m_screen = new ScreenView;
    m_screen->setAccessibleName(tr("The result on the game's screen"));
    m_screen->setFocusPolicy(Qt::NoFocus);

    m_screen->setMinimumSize(m_screen->sizeHint());

    auto *colours = new ComboBox;
    colours->setObjectName("palette");
    for (const Palette &palette : palettes())
        colours->addItem(palette.label);
    connect(colours, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_screen->setGamePalette(palettes()[index]); });
    colours->setCurrentText(Session::gamePalette().label);
    auto *coloursRow = new QFormLayout;
    coloursRow->addRow(tr("As seen in the &palette:"), colours);

    const auto sizeText = [](QSize of) { return QString("%1x%2").arg(of.width()).arg(of.height()); };
    auto *grid = new QGridLayout;
    grid->addWidget(plainLabel(tr("%1, %2 pixels").arg(m_source.name, sizeText(size))), 0, 0);
    grid->addWidget(plainLabel(tr("In the game, at %1 pixels").arg(sizeText(needed))), 0, 1);
    grid->addWidget(m_crop, 1, 0);
    grid->addWidget(m_screen, 1, 1);
    grid->addWidget(hintLabel(tr("Drag the frame or use the arrow keys. The wheel, + and - zoom.")), 2, 0);
    grid->addLayout(coloursRow, 2, 1);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(0, 4);
    grid->setColumnStretch(1, 5);
    grid->setColumnMinimumWidth(0, m_crop->sizeHint().width());
    return grid;
}

QLayout *FitDialog::createControls()
{
    const ArtSpec &spec = artSpec(m_source.slot);
    auto *left = new QFormLayout;
    const double doublings = std::log2(maximumCropZoom(m_source.picture.size(), spec.size));
    m_zoom = addSlider(left, "zoom", tr("&Zoom:"), 0, qRound(doublings * stepsPerDoubling));
    // Only the author's own moves count: showZoom() rounds, and must not shift the crop.
    connect(m_zoom, &QSlider::actionTriggered, this,
            [this] { m_crop->setZoom(std::exp2(m_zoom->sliderPosition() / stepsPerDoubling)); });
    m_brightness = addSlider(left, "brightness", tr("&Brightness:"), -100, 100);
    m_contrast = addSlider(left, "contrast", tr("C&ontrast:"), -100, 100);
    m_threshold = addSlider(left, "threshold", tr("&Threshold:"), 1, 99);

    // In the order of FitMethod.
    m_method = new ComboBox;
    m_method->setObjectName("method");
    m_method->addItems({tr("Snap to the palette (pixel art)"), tr("Threshold (flat areas, line art)"),
                        tr("Ordered dithering (a regular pattern)"), tr("Error diffusion (photographs)")});
    connect(m_method, &QComboBox::currentIndexChanged, &m_refresh, [this] { m_refresh.start(); });
    m_accents = createOption("accents", tr("Use the two &accent colours"));
    m_cutOuts = createOption("cutOuts", spec.hasWindow ? tr("&Keep the green window") : tr("&Keep transparency"));
    m_strays = createOption("strays", tr("Mark the &stray pixels"));
    auto *right = new QFormLayout;
    right->addRow(tr("&Method:"), m_method);
    right->addRow(m_accents);
    right->addRow(m_cutOuts);
    right->addRow(m_strays);
    if (!spec.hasWindow && !spec.allowsTransparency)
        m_cutOuts->hide();

    auto *row = new QHBoxLayout;
    row->addLayout(left, 4);
    row->addLayout(right, 5);
    return row;
}

QSlider *FitDialog::addSlider(QFormLayout *form, const QString &name, const QString &label, int minimum, int maximum)
{
    auto *slider = new FitSlider;
    slider->setObjectName(name);
    slider->setRange(minimum, maximum);
    connect(slider, &QSlider::valueChanged, &m_refresh, [this] { m_refresh.start(); });
    form->addRow(label, slider);
    return slider;
}

QCheckBox *FitDialog::createOption(const QString &name, const QString &label)
{
    auto *box = new QCheckBox(label);
    box->setObjectName(name);
    connect(box, &QCheckBox::toggled, &m_refresh, [this] { m_refresh.start(); });
    return box;
}

FitSettings FitDialog::settings() const
{
    return {m_crop->crop(),        FitMethod(m_method->currentIndex()),
            m_brightness->value(), m_contrast->value(),
            m_threshold->value(),  m_accents->isChecked(),
            m_cutOuts->isChecked()};
}

void FitDialog::restoreDefaults()
{
    m_crop->setCrop(m_defaults.crop);
    m_method->setCurrentIndex(int(m_defaults.method));
    m_brightness->setValue(m_defaults.brightness);
    m_contrast->setValue(m_defaults.contrast);
    m_threshold->setValue(m_defaults.threshold);
    m_accents->setChecked(m_defaults.accents);
    m_cutOuts->setChecked(m_defaults.cutOuts);
    m_strays->setChecked(true);
}

void FitDialog::showZoom()
{
    m_zoom->setValue(qRound(std::log2(m_crop->zoom()) * stepsPerDoubling));
}

void FitDialog::refresh()
{
    m_refresh.stop();
    const FitSettings now = settings();
    const FittedArt fitted = fitPicture(m_source.picture, m_source.slot, now);
    m_staged.put(File::fromBytes(m_stagedPath, encodePng(fitted.image)));
    m_screen->showLayout(layOut(m_staged, screenFor(m_staged, m_field)));
    m_crop->setStrays(m_strays->isChecked() ? fitted.strays : QList<QPoint>());
    m_threshold->setEnabled(now.method == FitMethod::Threshold);
    m_strays->setEnabled(now.method == FitMethod::Snap);
    m_summary->setText(summary(now, fitted));
}

QString FitDialog::summary(const FitSettings &settings, const FittedArt &fitted) const
{
    QStringList sentences;
    if (settings.method == FitMethod::Snap) {
        const int factor = m_source.picture.width() / fitted.image.width();
        if (factor > 1 && settings.crop == m_defaults.crop && m_defaults.method == FitMethod::Snap)
            sentences.append(tr("This is pixel art at %1 times the size, so it scales down exactly.").arg(factor));
        sentences.append(fitted.strays.isEmpty() ? tr("Every pixel is on the palette already.")
                                                 : tr("%n stray pixel(s) will take the nearest of the game's colours.",
                                                      nullptr, int(fitted.strays.size())));
    }
    sentences.append(tr("The mod gets a copy, and your original stays as it is."));
    return sentences.join(' ');
}

} // namespace itomaki
