#include "app/art/fitdialog.h"

#include "app/art/cropview.h"
#include "app/art/fitcontrols.h"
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
#include "core/mod/labels.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSlider>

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
    , m_controls(new FitControls(m_source.slot))
    , m_summary(plainLabel())
{
    setWindowTitle(tr("Fit Picture: %1").arg(addressLabel(m_staged, m_field)));
    m_stagedPath = attachFile(m_staged, m_field, "fitted.png", {});
    // A fight shows its first frame, so the second has to stand in for that one.
    if (const Address frame = otherFrame(m_field); !frame.isNull())
        linkFile(m_staged, frame, m_stagedPath);

    auto *layout = new QVBoxLayout(this);
    layout->addLayout(createViews(), 1);
    layout->addWidget(m_controls);
    m_summary->setObjectName("summary");
    layout->addWidget(m_summary);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel | QDialogButtonBox::Reset);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("&Use Picture"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->button(QDialogButtonBox::Reset), &QPushButton::clicked, this,
            [this] { setSettings(m_source.defaults); });
    layout->addWidget(buttons);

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

    m_screen->setMinimumSize(m_screen->sizeHint());

    m_screen->setGamePalette(gamePalette());
    QComboBox *colours = createPaletteBox(gamePalette(), std::bind_front(&ScreenView::setGamePalette, m_screen));
    auto *coloursRow = new QFormLayout;
    coloursRow->addRow(tr("As seen in the &palette:"), colours);

    const auto sizeText = [](QSize of) { return QString("%1x%2").arg(of.width()).arg(of.height()); };
    auto *grid = new QGridLayout;
    grid->addWidget(plainLabel(tr("%1, %2 pixels").arg(m_source.name, sizeText(size))), 0, 0);
    grid->addWidget(plainLabel(tr("In the game, at %1 pixels").arg(sizeText(needed))), 0, 1);
    grid->addWidget(m_crop, 1, 0);
    grid->addWidget(m_screen, 1, 1);
    grid->addLayout(createCropControls(), 2, 0);
    grid->setHorizontalSpacing(12);
    grid->addLayout(coloursRow, 2, 1);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(0, 4);
    grid->setColumnStretch(1, 5);
    grid->setColumnMinimumWidth(0, m_crop->sizeHint().width());
    return grid;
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
    m_controls->setSettings(settings);
}

void FitDialog::refresh()
{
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
    m_screen->showLayout(layOut(m_staged, screenFor(m_staged, m_field)));
    m_crop->setStrays(m_controls->marksStrays() ? fitted.strays : QList<QPoint>());
    m_summary->setText(summary(fitted));
    if (std::exchange(m_inWork, std::nullopt) != settings())
        refresh();
}

QString FitDialog::summary(const FittedArt &fitted) const
{
    QStringList sentences;
    if (const FitSettings now = settings(); now.method == FitMethod::Snap) {
        const FitSettings &usual = m_source.defaults;
        const int factor = int(now.crop.width()) / fitted.image.width();
        if (factor > 1 && now.crop == usual.crop && usual.method == FitMethod::Snap)
            sentences.append(tr("This is pixel art at %1 times the size, so it scales down exactly.").arg(factor));
        sentences.append(fitted.strays.isEmpty() ? tr("Every pixel is on the palette already.")
                                                 : tr("%n stray pixel(s) will take the nearest of the game's colours.",
                                                      nullptr, int(fitted.strays.size())));
    }
    sentences.append(tr("The original and these settings are kept, for Crop and Adjust to start from."));
    return sentences.join(' ');
}

} // namespace itomaki
