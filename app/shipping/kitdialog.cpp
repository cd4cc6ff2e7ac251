#include "app/shipping/kitdialog.h"

#include "app/art/fitcontrols.h"
#include "app/preview/gamepalette.h"
#include "app/preview/screenview.h"
#include "app/shipping/coverview.h"
#include "app/widgets/controls.h"
#include "app/widgets/plaintext.h"
#include "core/mod/labels.h"
#include "core/mod/paths.h"
#include "core/mod/references.h"
#include "core/shipping/description.h"

#include <QCheckBox>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSlider>
#include <QTabWidget>

namespace itomaki {

KitDialog::KitDialog(Item item, KitSettings settings, QWidget *parent)
    : QDialog(parent)
    , m_item(std::move(item))
    , m_settings(std::move(settings))
    , m_screens(kitScreens(m_item))
    , m_cover(new CoverView)
    , m_zoom(createSlider("coverZoom", CoverDesign::leastZoom, CoverDesign::mostZoom))
    , m_list(new QListWidget)
    , m_screen(new ScreenView)
{
    setWindowTitle(tr("Kit for the Workshop"));
    auto *tabs = new QTabWidget;
    tabs->addTab(createCoverPage(), tr("&Cover"));
    tabs->addTab(createScreensPage(), tr("&Screens"));
    tabs->addTab(createDescriptionPage(), tr("&Description"));

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("&Write the Kit..."));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *colours = new QFormLayout;
    colours->addRow(tr("&Palette:"), createPaletteBox(*findPalette(m_settings.palette), [this](const Palette &chosen) {
                        m_settings.palette = chosen.name;
                        showCover();
                        showScreen();
                    }));
    auto *footer = new QHBoxLayout;
    footer->addLayout(colours);
    footer->addWidget(buttons, 1);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(tabs, 1);
    layout->addLayout(footer);
    showCover();
    showScreen();
}

QWidget *KitDialog::createCoverPage()
{
    const auto change = [this](auto &setting, const auto &value) {
        setting = value;
        showCover();
    };
    CoverDesign &design = m_settings.cover;
    connect(m_cover, &CoverView::shifted, this, [=, &design](QPoint shift) { change(design.shift, shift); });
    connect(m_cover, &CoverView::zoomed, m_zoom, &QSlider::setValue);
    connect(m_zoom, &QSlider::valueChanged, this, [=, &design](int zoom) { change(design.zoom, zoom); });

    constexpr int longestTitle = 200;
    auto *title = new QLineEdit(m_settings.title);
    title->setObjectName("coverTitle");
    title->setMaxLength(longestTitle);
    title->setPlaceholderText(oneLine(itemTitle(m_item)).left(longestTitle));
    title->setToolTip(tr("A # breaks the line."));
    connect(title, &QLineEdit::textChanged, this, [=, this](const QString &text) { change(m_settings.title, text); });
    // In the order of TitleSpot.
    auto *place = new ComboBox;
    place->setObjectName("titlePlace");
    place->addItems({tr("At the bottom"), tr("At the top"), tr("Not on the cover")});
    place->setCurrentIndex(int(design.titleSpot));
    connect(place, &QComboBox::currentIndexChanged, this,
            [=, &design](int index) { change(design.titleSpot, TitleSpot(index)); });
    auto *author = new QCheckBox(tr("&Name the author"));
    author->setChecked(design.namesAuthor);
    connect(author, &QCheckBox::toggled, this, [=, &design](bool on) { change(design.namesAuthor, on); });

    auto *form = new QFormLayout;
    form->addRow(tr("&Art:"), createArtBox());
    form->addRow(tr("&Zoom:"), m_zoom);
    form->addRow(QString(), hintLabel(tr("Drag the art to move it.")));
    form->addRow(tr("&Title:"), title);
    form->addRow(tr("P&lace:"), place);
    form->addRow(QString(), author);
    auto *page = new QWidget;
    auto *row = new QHBoxLayout(page);
    row->setSpacing(16);
    row->addWidget(m_cover, 1);
    row->addLayout(form, 1);
    return page;
}

QWidget *KitDialog::createScreensPage()
{
    m_list->setObjectName("kitScreens");
    m_list->setAccessibleName(tr("Screens"));
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const KitScreen &one : std::as_const(m_screens)) {
        auto *row = new QListWidgetItem(one.spoils ? tr("%1 (spoiler)").arg(one.title) : one.title);
        if (one.spoils)
            row->setForeground(palette().placeholderText());
        row->setCheckState(m_settings.screens.contains(one.name) ? Qt::Checked : Qt::Unchecked);
        m_list->addItem(row);
    }
    m_list->setCurrentRow(0);
    connect(m_list, &QListWidget::currentRowChanged, this, &KitDialog::showScreen);
    connect(m_list, &QListWidget::itemChanged, this, &KitDialog::noteTick);

    auto *scale = new ComboBox;
    scale->setObjectName("kitScale");
    scale->addItems({QStringLiteral("2× (1024x576)"), QStringLiteral("3× (1536x864)")});
    scale->setCurrentIndex(m_settings.scale - 2);
    connect(scale, &QComboBox::currentIndexChanged, this, [this](int index) { m_settings.scale = index + 2; });
    auto *scaleRow = new QFormLayout;
    scaleRow->addRow(tr("S&ize:"), scale);
    m_screen->setMinimumSize(m_screen->sizeHint());

    auto *page = new QWidget;
    auto *grid = new QGridLayout(page);
    grid->addWidget(m_list, 0, 0, 3, 1);
    grid->addWidget(m_screen, 0, 1);
    grid->addWidget(
        hintLabel(tr("These are Itomaki's drawings of the screens, with frames of its own in place of the game's.")), 1,
        1);
    grid->addLayout(scaleRow, 2, 1);
    grid->setRowStretch(0, 1);
    grid->setColumnMinimumWidth(0, fontMetrics().averageCharWidth() * 52);
    return page;
}

QWidget *KitDialog::createDescriptionPage()
{
    auto *text = new QPlainTextEdit(pageDescription(m_item));
    text->setAccessibleName(tr("Description"));
    text->setReadOnly(true);
    auto *copy = new QPushButton(tr("C&opy"));
    copy->setAutoDefault(false);
    connect(copy, &QPushButton::clicked, text, [text] { QGuiApplication::clipboard()->setText(text->toPlainText()); });

    auto *page = new QWidget;
    auto *grid = new QGridLayout(page);
    grid->addWidget(text, 0, 0, 1, 2);
    grid->addWidget(hintLabel(tr("It is made from the mod's description and its authors, in Steam's markup.")), 1, 0);
    grid->addWidget(copy, 1, 1);
    grid->setColumnStretch(0, 1);
    return page;
}

QWidget *KitDialog::createArtBox()
{
    const QStringList paths = coverArtChoices(m_item);
    auto *box = new ComboBox;
    box->setObjectName("coverArt");
    box->setWidthInLetters(7);
    for (const QString &path : paths)
        box->addItem(addressLabel(m_item.snapshot(), referencesOf(m_item.snapshot()).to(path).value(0).address));
    box->setCurrentIndex(int(paths.indexOf(m_settings.art)));
    connect(box, &QComboBox::currentIndexChanged, this, [this, paths](int index) {
        m_settings.art = paths.value(index);
        m_settings.cover.zoom = 0;
        m_settings.cover.shift = {};
        showCover();
    });
    return box;
}

void KitDialog::showCover()
{
    const File *art = m_item.snapshot().file(m_settings.art);
    const QImage picture = m_loader.picture(art);
    if (picture.isNull() && art && art->isSlowToShow())
        return;
    const CoverDesign design = settled(m_settings.cover, picture.size());
    m_settings.cover.shift = design.shift;
    const QSignalBlocker notTheAuthors(m_zoom);
    m_zoom->setValue(design.zoom);
    m_cover->showCover(kitCover(m_item, m_settings), design);
}

void KitDialog::showScreen()
{
    m_screen->setGamePalette(*findPalette(m_settings.palette));
    m_screen->showLayout(kitLayout(m_item, m_screens.value(m_list->currentRow()).screen, languageOfText(m_item)));
}

void KitDialog::noteTick(QListWidgetItem *row)
{
    m_list->setCurrentItem(row);
    m_settings.screens.clear();
    for (int index = 0; index < m_list->count(); ++index) {
        if (m_list->item(index)->checkState() == Qt::Checked)
            m_settings.screens.append(m_screens[index].name);
    }
}

} // namespace itomaki
