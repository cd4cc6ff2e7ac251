#include "app/art/fitdialog.h"

#include "app/art/cropview.h"
#include "app/art/fitcontrols.h"
#include "app/art/methodstrip.h"
#include "app/preview/gamepalette.h"
#include "app/preview/screenview.h"
#include "app/session/session.h"
#include "app/widgets/controls.h"
#include "app/widgets/plaintext.h"
#include "app/work/modaltask.h"
#include "core/edits/attaching.h"
#include "core/edits/copying.h"
#include "core/edits/pictures.h"
#include "core/images/crop.h"
#include "core/images/figure.h"
#include "core/mod/labels.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSlider>

#include <QScreen>
#include <cmath>

namespace itomaki {
namespace {

/// The zoom slider is logarithmic, with this many steps to each doubling.
constexpr double stepsPerDoubling = 40;

int zoomStep(double zoom)
{
    return qRound(std::log2(zoom) * stepsPerDoubling);
}

} // namespace

FitDialog::FitDialog(Snapshot snapshot, Address field, FitSource source, QWidget *parent)
    : QDialog(parent)
    , m_staged(std::move(snapshot))
    , m_field(std::move(field))
    , m_source(std::move(source))
    , m_controls(new FitControls(m_source.slot, m_source.defaults.colours.keys(), strongestHue(m_source.overview)))
    , m_summary(plainLabel())
{
    setWindowTitle(tr("Fit Picture: %1").arg(addressLabel(m_staged, m_field)));
    m_stagedPath = attachFile(m_staged, m_field, "fitted.png", {});
    // A fight shows its first frame, so the second has to stand in for that one.
    if (const Address frame = otherFrame(m_field); !frame.isNull())
        linkFile(m_staged, frame, m_stagedPath);

    const File *below = pictureBelow(m_staged, m_field);
    m_methods = new MethodStrip(m_source.slot, m_source.defaults.method,
                                below && !below->pictureHeader().isLarge() ? below->picture() : QImage());
    connect(m_methods, &QListWidget::currentRowChanged, this, [this] { m_controls->setMethod(m_methods->method()); });
    connect(m_controls, &FitControls::changed, this, [this] {
        m_crop->setWholePixels(m_source.defaults.method == FitMethod::Snap && m_methods->method() == FitMethod::Snap);
    });
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_methods, 1);
    layout->addLayout(createViews());
    layout->addLayout(createFooter());
    resize((screen()->availableSize() - QSize(40, 40)).boundedTo({1700, 920}));

    FitSettings start = m_source.remembered.value_or(m_source.defaults);
    if (const QSize size = m_source.picture.size(), target = artSpec(m_source.slot).size; m_source.remembered) {
        // The slot may have another shape by now, as when an event's art has become big.
        start.crop = cropAround(start.crop.center(), cropZoom(start.crop, size, target), size, target);
    }
    setSettings(start);
    connect(m_crop, &CropView::cropChanged, this, &FitDialog::refresh);
    connect(m_controls, &FitControls::changed, this, &FitDialog::refresh);
    refresh();
    m_crop->setFocus();
}

FitSettings FitDialog::settings() const
{
    FitSettings settings = m_controls->settings();
    settings.crop = m_crop->crop();
    return settings;
}

QLayout *FitDialog::createViews()
{
    const QSize size = m_source.picture.size();
    const QSize needed = artSpec(m_source.slot).size;
    m_crop = new CropView(m_source.overview, size, needed);
    m_crop->setToolTip(tr("Drag the frame or use the arrow keys. The wheel, + and - zoom."));
    m_screen = new ScreenView;
    m_screen->setAccessibleName(tr("The result on the game's screen"));
    m_screen->setFocusPolicy(Qt::NoFocus);

    m_screen->setGamePalette(gamePalette());

    auto *cropping = new QVBoxLayout;
    cropping->addWidget(m_crop, 1);
    cropping->addLayout(createCropControls());
    auto *row = new QHBoxLayout;
    row->setSpacing(12);
    row->addLayout(cropping, 1);
    row->addWidget(m_controls, 1);
    row->addWidget(m_screen);
    return row;
}

QLayout *FitDialog::createFooter()
{
    QComboBox *colours = createPaletteBox(gamePalette(), [this](const Palette &palette) {
        m_screen->setGamePalette(palette);
        m_methods->setGamePalette(palette);
    });
    m_summary->setObjectName("summary");
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel | QDialogButtonBox::Reset);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("&Use Picture"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->button(QDialogButtonBox::Reset), &QPushButton::clicked, this,
            [this] { setSettings(m_source.defaults); });
    auto *row = new QHBoxLayout;
    row->addWidget(m_summary, 1);
    row->addWidget(colours);
    row->addWidget(buttons);
    return row;
}

QLayout *FitDialog::createCropControls()
{
    const QSize size = m_source.picture.size();
    const QSize target = artSpec(m_source.slot).size;
    m_zoom = createSlider("zoom", zoomStep(minimumCropZoom(size, target)), zoomStep(maximumCropZoom(size, target)));
    // Only the author's own moves count: the slider rounds, and must not shift the crop.
    connect(m_zoom, &QSlider::actionTriggered, this,
            [this] { m_crop->setZoom(std::exp2(m_zoom->sliderPosition() / stepsPerDoubling)); });
    connect(m_crop, &CropView::cropChanged, this, [this] { m_zoom->setValue(zoomStep(m_crop->zoom())); });

    auto *label = new QLabel(tr("&Zoom:"));
    label->setBuddy(m_zoom);
    auto *row = new QHBoxLayout;
    row->addWidget(label);
    row->addWidget(m_zoom, 1);
    const auto addCrop = [&](const QString &text, const std::function<QRectF()> &crop) {
        auto *button = new QPushButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, crop] { m_crop->setCrop(crop()); });
        row->addWidget(button);
    };
    addCrop(tr("&Fill"), [size, target] { return fillingCrop(size, target); });
    addCrop(tr("&Whole Figure"), [this] {
        const Result<QRectF> figure =
            ModalTask{this, tr("Fitting the picture...")}.read([source = m_source, now = settings()](const Progress &) {
                return wholeFigure(source.picture, source.slot, now.knockOut);
            });
        return figure ? *figure : m_crop->crop();
    });
    return row;
}

void FitDialog::setSettings(const FitSettings &settings)
{
    m_crop->setCrop(settings.crop);
    m_methods->setMethod(settings.method);
    m_controls->setSettings(settings);
}

void FitDialog::refresh()
{
    m_methods->refreshOthers(m_source.picture, settings());
    // One that has begun is finished, or a drag would show nothing until it ends.
    if (m_inWork)
        return;
    m_inWork = settings();
    m_fitter.request([source = m_source, now = settings()](const Progress &) {
        return fitPicture(source.picture, source.slot, now);
    });
}

void FitDialog::present(const FittedArt &fitted)
{
    m_staged.put(File::fromPicture(m_stagedPath, fitted.image));
    m_screen->showLayout(layOut(m_staged, screenFor(m_staged, m_field), {.layers = editingState(m_field).layers}));
    m_methods->showResult(m_inWork.value_or(FitSettings()).method, fitted.image);
    m_crop->setStrays(m_controls->marksStrays() ? fitted.strays : QList<QPoint>());
    m_summary->setText(summary(fitted));
    if (std::exchange(m_inWork, std::nullopt) != settings())
        refresh();
}

QString FitDialog::summary(const FittedArt &fitted) const
{
    const FitSettings now = settings();
    const QSize size = m_source.picture.size();
    QStringList sentences{tr("%1, %2x%3 pixels, at %4%.")
                              .arg(m_source.name, QString::number(size.width()), QString::number(size.height()),
                                   QString::number(qRound(100 * fitted.image.width() / now.crop.width())))};
    if (now.method == FitMethod::Snap && !fitted.strays.isEmpty())
        sentences.append(
            tr("%n stray pixel(s) will take the nearest of the game's colours.", nullptr, int(fitted.strays.size())));
    sentences.append(tr("The original and these settings are kept, for Crop and Adjust to start from."));
    return sentences.join(' ');
}

} // namespace itomaki
