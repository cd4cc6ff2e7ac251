#include "app/art/gallerydialog.h"

#include "app/art/fitcontrols.h"
#include "app/art/marks.h"
#include "app/preview/gamepalette.h"
#include "app/preview/screenview.h"
#include "app/widgets/plaintext.h"
#include "core/edits/attaching.h"
#include "core/edits/copying.h"
#include "core/edits/illustrating.h"
#include "core/edits/pictures.h"
#include "core/mod/labels.h"
#include "core/mod/paths.h"
#include "core/screens/guides.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSlider>

namespace itomaki {
namespace {

constexpr QSize groundTile(195, 148);
constexpr QSize figureTile(84, 70);

void addTile(QListWidget &list, const QImage &picture, const QString &title)
{
    const QSize room = list.iconSize();
    QImage tile = inPalette(picture, gamePalette());
    if (tile.width() * 2 <= room.width() && tile.height() * 2 <= room.height())
        tile = tile.scaled(tile.size() * 2);
    else if (!(room - tile.size()).isValid())
        tile = tile.scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    new QListWidgetItem(untintedIcon(QPixmap::fromImage(tile)), title, &list);
}

} // namespace

GalleryDialog::GalleryDialog(Item item, Address field, QWidget *parent)
    : QDialog(parent)
    , m_item(std::move(item))
    , m_field(std::move(field))
    , m_slot(slotAt(m_item.snapshot(), m_field).value_or(ArtSlot::Event))
{
    setWindowTitle(tr("Gallery: %1").arg(addressLabel(m_item.snapshot(), m_field)));
    m_groundList = createList("grounds", tr("Scenes"), m_slot == ArtSlot::Icon ? figureTile : groundTile);
    m_figureList = createList("figures", tr("A figure or a thing in front"), figureTile);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("&Use Picture"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    const auto addWish = [&](const QString &text, Wish wish) {
        connect(buttons->addButton(text, QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
                [this, wish] { done(wish); });
    };
    addWish(tr("Choose a &File..."), FromFile);
    if (const int empty = int(picturesToFill(m_item).size()); empty > 1)
        addWish(tr("Fill &All %n Missing Picture(s)", nullptr, empty), FillAll);

    auto *layout = new QGridLayout(this);
    layout->addWidget(m_groundList, 0, 0, 2, 1);
    layout->addLayout(createPreview(), 0, 1);
    layout->addWidget(m_figureList, 1, 1);
    layout->addWidget(buttons, 2, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    layout->setRowStretch(1, 1);
    resize((parent->size() * 0.94).boundedTo({1440, 860}));

    fillLists();
    for (const QListWidget *list : {m_groundList, m_figureList})
        connect(list, &QListWidget::currentRowChanged, this, &GalleryDialog::refresh);
    connect(m_groundList, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    m_search.request(
        [slot = m_slot, game = findGame()](const Progress &progress) { return exampleArtFor(game, slot, progress); });
    refresh();
}

QListWidget *GalleryDialog::createList(const QString &name, const QString &label, QSize icons)
{
    auto *list = new QListWidget;
    list->setObjectName(name);
    list->setAccessibleName(label);
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setIconSize(icons);
    list->setGridSize(icons + QSize(12, fontMetrics().height() + 12));
    return list;
}

QLayout *GalleryDialog::createPreview()
{
    m_screen = new ScreenView;
    m_screen->setAccessibleName(tr("The result on the game's screen"));
    m_screen->setFocusPolicy(Qt::NoFocus);
    m_screen->setGamePalette(gamePalette());
    m_screen->setFixedSize(m_screen->sizeHint());
    m_pan = createSlider("pan", -100, 100);
    m_position = createSlider("position", -100, 100);
    m_credit = hintLabel();
    m_credit->setObjectName("credit");
    auto *form = new QFormLayout;
    form->addRow(m_screen);
    form->addRow(tr("&Part of the scene"), m_pan);
    form->addRow(tr("Where the fi&gure is"), m_position);
    form->addRow(m_credit);
    for (QSlider *slider : {m_pan, m_position}) {
        connect(slider, &QSlider::valueChanged, this, &GalleryDialog::refresh);
        form->setRowVisible(slider, !figuresFor(m_slot).isEmpty());
    }
    return form;
}

void GalleryDialog::fillLists()
{
    m_grounds = likeliestGrounds(m_item, m_field);
    m_figures = figuresFor(m_slot);
    m_figureList->setVisible(!m_figures.isEmpty());
    if (!m_figures.isEmpty()) {
        m_grounds.insert(m_slot == ArtSlot::Card || m_slot == ArtSlot::Enemy ? 0 : m_grounds.size(), nullptr);
        m_figures.prepend(nullptr);
    }
    const auto fill = [](QListWidget &list, const QList<const GalleryPicture *> &pictures, const auto &imageOf) {
        for (const GalleryPicture *picture : pictures)
            addTile(list, imageOf(picture), picture ? picture->title : tr("None"));
    };
    fill(*m_groundList, m_grounds, [this](const GalleryPicture *ground) {
        const QImage art = Collage{ground}.picture(m_slot == ArtSlot::Icon ? m_slot : ArtSlot::Event);
        return m_slot == ArtSlot::Icon ? art : art.copy({{0, (art.height() - groundTile.height()) / 2}, groundTile});
    });
    fill(*m_figureList, m_figures,
         [](const GalleryPicture *figure) { return Collage{nullptr, figure}.picture(ArtSlot::Event); });
    if (m_slot == ArtSlot::Ui)
        addWholePictures(
            {{"town.png", standardTown(), tr("Our standard town. The places of its buttons are estimated.")}});

    const Collage proposal = proposedCollage(m_item, m_field);
    m_groundList->setCurrentRow(int(std::max<qsizetype>(0, m_grounds.indexOf(proposal.ground))));
    m_figureList->setCurrentRow(int(m_figures.indexOf(proposal.figure)));
    const QSignalBlocker quiet(m_position);
    m_position->setValue(proposal.position);
}

void GalleryDialog::addWholePictures(const QList<ExampleArt> &pictures)
{
    m_whole += pictures;
    for (const ExampleArt &picture : pictures)
        addTile(*m_groundList, picture.image, stemOf(picture.path));
}

Collage GalleryDialog::collage() const
{
    return {m_grounds.value(m_groundList->currentRow()), m_figures.value(m_figureList->currentRow()), m_pan->value(),
            m_position->value()};
}

std::optional<ExampleArt> GalleryDialog::wholePicture() const
{
    const qsizetype index = m_groundList->currentRow() - m_grounds.size();
    return index >= 0 ? std::optional(m_whole.at(index)) : std::nullopt;
}

void GalleryDialog::refresh()
{
    const std::optional<ExampleArt> whole = wholePicture();
    Snapshot staged = m_item.snapshot();
    const QString path = attachFile(staged, m_field, "gallery.png", {});
    staged.put(File::fromPicture(path, whole ? whole->image : collage().picture(m_slot)));
    if (const Address frame = otherFrame(m_field); !frame.isNull())
        linkFile(staged, frame, path);
    m_screen->showLayout(layOut(staged, screenFor(staged, m_field)));

    m_figureList->setEnabled(!whole);
    m_pan->setEnabled(collage().ground && artSpec(m_slot).size.width() < screenSize.width() / 2);
    m_position->setEnabled(!whole && collage().figure);
    m_credit->setText(whole ? whole->credit
                            : tr("Itomaki's own art, model-drawn and free for any mod. Paint can change it."));
}

} // namespace itomaki
