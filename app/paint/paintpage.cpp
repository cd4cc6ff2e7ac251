#include "app/paint/paintpage.h"

#include "app/art/artimport.h"
#include "app/art/picturemenu.h"
#include "app/art/sharedpictures.h"
#include "app/paint/canvaseditor.h"
#include "app/paint/painttools.h"
#include "app/preview/gamepalette.h"
#include "app/preview/previewpane.h"
#include "app/session/page.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "app/widgets/plaintext.h"
#include "app/work/background.h"
#include "core/images/gallery.h"
#include "core/mod/paths.h"
#include "core/schema/schema.h"
#include "core/screens/guides.h"
#include "core/screens/hotspots.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QScrollBar>
#include <QStackedWidget>
#include <QToolButton>

namespace itomaki {

namespace {

/// A line that changes with every move of the pointer. A QLabel would have the whole page laid out and painted again.
class Readout : public QWidget
{
public:
    void setText(const QString &text)
    {
        if (std::exchange(m_text, text) != text)
            update();
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.setPen(palette().placeholderText().color());
        painter.drawText(rect(), Qt::AlignVCenter, fontMetrics().elidedText(m_text, Qt::ElideRight, width()));
    }

private:
    QString m_text;
};

} // namespace

PaintPage::PaintPage(Session &session, PreviewPane &preview, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_preview(preview)
    , m_tools(new PaintTools(*this))
    , m_editor(new CanvasEditor(*m_tools))
    , m_stack(new QStackedWidget)
    , m_pictures(new ComboBox)
    , m_obstacle(hintLabel())
{
    m_stack->addWidget(m_editor);
    m_stack->addWidget(createObstacle());
    auto *middle = new QHBoxLayout;
    middle->addWidget(m_tools);
    middle->addWidget(m_stack, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(createBar());
    layout->addLayout(middle, 1);
    layout->addLayout(createFooter());
    setFocusProxy(m_editor);
    setAcceptDrops(true);
    m_editor->installEventFilter(this);

    connect(m_editor, &CanvasEditor::sketched, this, &PaintPage::showSketch);
    connect(m_editor, &CanvasEditor::finished, this, &PaintPage::commit);
    connect(m_editor, &CanvasEditor::importWanted, this, [this] { pastePicture(m_session, this, m_address); });
    connect(m_tools, &QToolBar::actionTriggered, m_editor, qOverload<>(&QWidget::setFocus));
    connect(&session, &Session::currentChanged, this, &PaintPage::follow);
    paletteSetting.onChange(this, [this] { follow(); });
    connect(&session.project(), &Project::changed, this, &PaintPage::follow);
    const auto lock = [this] { setEnabled(!m_session.isTranslating()); };
    connect(&session.translator(), &Translator::switched, this, lock);
    lock();
    connect(&session.project(), &Project::opened, this, [this] { m_settled.clear(); });
}

bool PaintPage::eventFilter(QObject * /*watched*/, QEvent *event)
{
    // The canvas keeps the focus while a menu is open, and the tools would take the menu's letters.
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        const auto *focus = static_cast<QFocusEvent *>(event);
        const bool muted = focus->lostFocus() && focus->reason() == Qt::PopupFocusReason;
        for (QAction *action : actions())
            action->setShortcutContext(muted ? Qt::WidgetShortcut : Qt::WidgetWithChildrenShortcut);
    }
    return false;
}

void PaintPage::showEvent(QShowEvent * /*event*/)
{
    follow();
}

void PaintPage::dragEnterEvent(QDragEnterEvent *event)
{
    if (holdsPicture(event->mimeData()) && !m_address.key.isEmpty())
        event->acceptProposedAction();
}

void PaintPage::dropEvent(QDropEvent *event)
{
    importDroppedPicture(m_session, this, m_address, *event);
}

QToolBar *PaintPage::createBar()
{
    auto *bar = new QToolBar;
    bar->setIconSize({18, 18});
    bar->setContextMenuPolicy(Qt::PreventContextMenu);
    m_pictures->setObjectName("paintedPicture");
    m_pictures->setAccessibleName(tr("Which of the screen's pictures"));
    m_pictures->setToolTip(tr("%1 (%2)").arg(m_pictures->accessibleName(), u"."));
    m_pictures->setFocusPolicy(Qt::TabFocus);
    m_pictures->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(m_pictures, &QComboBox::activated, this, [this](int index) { m_session.paint(m_listed.value(index)); });
    addPaneCommand(*this, "nextPicture", {}, m_pictures->accessibleName(), {Qt::Key_Period, Qt::Key_Comma}, [this] {
        if (!m_listed.isEmpty())
            m_session.paint(m_listed.value((m_listed.indexOf(m_address) + 1) % m_listed.size()));
    });
    bar->addWidget(m_pictures);

    QToolButton *more = iconButton("picture", tr("Import, crop, or paint elsewhere"), "pictureMenu");
    more->setFocusPolicy(Qt::TabFocus);
    connect(more, &QToolButton::clicked, this, [this, more] {
        if (m_address.isNull())
            return;
        QMenu *menu = createPopup(this);
        addPictureActions(*menu, m_session, this, m_address);
        // The first item opens this very page.
        menu->removeAction(menu->actions().constFirst());
        menu->popup(more->mapToGlobal(more->rect().bottomLeft()));
    });
    bar->addWidget(more);
    bar->addWidget(createStamps());
    bar->addSeparator();
    m_tools->addBrushOptions(*bar);
    bar->addSeparator();

    const auto add = [&](const QString &name, const QString &iconName, const QString &text, const QKeySequence &key,
                         const std::function<void()> &run) {
        QAction *action = addPaneCommand(*this, name, iconName, text, {key}, run);
        bar->addAction(action);
        return action;
    };
    add("flipAcross", "flip-across", tr("Flip left and right"), Qt::SHIFT | Qt::Key_H,
        [this] { m_editor->flip(Qt::Horizontal); });
    add("flipDown", "flip-down", tr("Flip upside down"), Qt::SHIFT | Qt::Key_V,
        [this] { m_editor->flip(Qt::Vertical); });
    add("turn", "turn", tr("Turn clockwise, or with Shift back"), Qt::Key_T, [this] { m_editor->turn(true); });
    addPaneCommand(*this, "turnBack", {}, {}, {Qt::SHIFT | Qt::Key_T}, [this] { m_editor->turn(false); });
    bar->addSeparator();
    QAction *grid = add("grid", "grid", tr("Grid, from 6×"), Qt::CTRL | Qt::Key_Apostrophe, {});
    m_guides = add("guides", "layers", tr("Guides: what the game lays over the picture"), Qt::CTRL | Qt::Key_Semicolon,
                   [this] { showGuides(); });
    m_onionSkin =
        add("onionSkin", "onion", tr("The other frame as an onion skin"), Qt::Key_F3, [this] { showOnionSkin(); });
    for (QAction *option : {grid, m_guides, m_onionSkin}) {
        option->setCheckable(true);
        option->setChecked(true);
    }
    connect(grid, &QAction::toggled, m_editor, &CanvasView::setGridShown);
    return bar;
}

QWidget *PaintPage::createStamps()
{
    QToolButton *button = iconButton("character", tr("Stamp a figure or a thing from the gallery"), "stamps");
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QToolButton::clicked, this, [this, button] {
        QMenu *menu = createPopup(this);
        for (const GalleryPicture *figure : figuresFor(ArtSlot::Event)) {
            const QImage piece = figure->image();
            const QImage small =
                inPalette(piece, gamePalette()).scaled(48, 48, Qt::KeepAspectRatio, Qt::SmoothTransformation);
            menu->addAction(QPixmap::fromImage(small), figure->title, this, [this, piece] {
                m_editor->stamp(
                    piece,
                    QPoint((m_stored.width() - piece.width()) / 2, std::max(0, m_stored.height() - piece.height())));
                m_editor->setFocus();
            });
        }
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
    return button;
}

QWidget *PaintPage::createObstacle()
{
    m_obstacle->setObjectName("paintObstacle");
    m_obstacle->setAlignment(Qt::AlignCenter);
    m_refit = new QPushButton(tr("Fit the picture..."));
    connect(m_refit, &QPushButton::clicked, this, [this] { refitPicture(m_session, this, m_address); });
    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->addStretch();
    layout->addWidget(m_obstacle);
    layout->addWidget(m_refit, 0, Qt::AlignHCenter);
    layout->addStretch();
    return page;
}

QLayout *PaintPage::createFooter()
{
    auto *pointer = new Readout;
    connect(m_editor, &CanvasEditor::described, pointer, &Readout::setText);
    m_snap = new QPushButton(icon("warning"), {});
    m_snap->setObjectName("snapStrays");
    m_snap->setFlat(true);
    m_snap->setFocusPolicy(Qt::TabFocus);
    connect(m_snap, &QPushButton::clicked, m_editor, &CanvasEditor::snapStrays);
    QLabel *zoom = hintLabel();
    connect(m_editor, &CanvasView::zoomChanged, zoom,
            [this, zoom] { zoom->setText(QString::number(m_editor->zoom()) + u'×'); });

    auto *footer = new QHBoxLayout;
    footer->setContentsMargins(6, 0, 2, 0);
    footer->setSpacing(2);
    footer->addWidget(pointer, 1);
    m_estimate = hintLabel(tr("The places of the buttons are estimated."));
    m_estimate->setWordWrap(false);
    footer->addWidget(m_estimate);
    footer->addWidget(m_snap);
    footer->addWidget(zoom);
    const auto add = [&](const QString &name, const QString &iconName, const QString &text,
                         const QList<QKeySequence> &keys, const std::function<void()> &run) {
        QToolButton *button = iconButton(iconName, text);
        button->setDefaultAction(addPaneCommand(*this, name, iconName, text, keys, run));
        button->setFocusPolicy(Qt::NoFocus);
        footer->addWidget(button);
    };
    add("canvasZoomOut", "zoom-out", tr("Zoom out"), {Qt::CTRL | Qt::Key_Minus}, [this] { m_editor->stepZoom(-1); });
    add("canvasZoomIn", "zoom-in", tr("Zoom in"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
        [this] { m_editor->stepZoom(1); });
    add("canvasFit", "fit", tr("Show the whole picture"), {Qt::Key_0}, [this] { m_editor->fit(); });
    for (int level = 0; level < 6; ++level)
        addPaneCommand(*this, {}, {}, {}, {Qt::Key(Qt::Key_1 + level)},
                       [this, level] { m_editor->setZoom(1 << level); });
    return footer;
}

void PaintPage::follow()
{
    if (!isVisible() || !m_session.project().isOpen())
        return;
    const Snapshot &snapshot = m_session.snapshot();
    QList<Address> addresses = picturesOn(snapshot, m_preview.shownScreen());
    // A click on a text of the same screen is no reason to change pictures.
    const bool stays = !slotAt(snapshot, m_session.current()) && addresses.contains(m_address);
    const Address address = stays ? m_address : pictureMeant(snapshot, m_preview.shownScreen(), m_session.current());
    if (std::exchange(m_address, address) != address)
        m_editor->letGo();
    if (!address.isNull() && !addresses.contains(address))
        addresses.prepend(address);
    listPictures(addresses);
    showPicture();
}

void PaintPage::listPictures(const QList<Address> &addresses)
{
    if (std::exchange(m_listed, addresses) != addresses) {
        m_pictures->clear();
        for (const Address &address : addresses)
            m_pictures->addItem(address.key.isEmpty()
                                    ? fontMetrics().elidedText(nameOf(address.file), Qt::ElideMiddle, 160)
                                    : fieldSpec(address.section, address.key)->label);
    }
    m_pictures->setCurrentIndex(int(addresses.indexOf(m_address)));
}

void PaintPage::showPicture()
{
    const Result<QImage> picture = startingPicture(m_session.snapshot(), m_address);
    m_stored = picture ? *picture : QImage();
    m_stack->setCurrentIndex(picture ? 0 : 1);
    m_obstacle->setText(picture.message());
    m_refit->setVisible(!picture && !m_address.key.isEmpty());
    m_tools->setEnabled(bool(picture));

    const Palette colours = withAccents(gamePalette());
    m_tools->setColours(slotAt(m_session.snapshot(), m_address).value_or(ArtSlot::Icon), colours);
    m_editor->setGamePalette(colours);
    // At less than twice its size, a picture cannot be painted.
    constexpr int margins = 12;
    static_cast<Page *>(parentWidget())
        ->setWantedWidth(qCeil(2 * m_stored.width() / devicePixelRatio()) + m_tools->sizeHint().width()
                         + m_editor->verticalScrollBar()->sizeHint().width() + margins);
    m_editor->setImage(m_stored);
    const File *portrait = pictureBelow(m_session.snapshot(), m_address);
    m_editor->setUnderlay(portrait && !portrait->pictureHeader().isLarge() ? portrait->picture() : QImage());
    showOnionSkin();
    showGuides();
    showStrayCount();
}

void PaintPage::showGuides()
{
    const QImage guides = m_stored.isNull() ? QImage() : guidesFor(m_session.snapshot(), m_address);
    m_guides->setVisible(!guides.isNull());
    m_editor->setGuides(m_guides->isChecked() ? guides : QImage());
    m_estimate->setVisible(m_tools->slot() == ArtSlot::Ui);
}

void PaintPage::showOnionSkin()
{
    const Address frame = otherFrame(m_address);
    const File *file = frame.isNull() ? nullptr : pictureAt(m_session.snapshot(), frame);
    m_onionSkin->setVisible(!frame.isNull());
    // One file in both frames would only veil what has been painted since the press.
    const bool differs = file && !file->pictureHeader().isLarge() && file != pictureAt(m_session.snapshot(), m_address);
    m_editor->setOnionSkin(differs && m_onionSkin->isChecked() ? file->picture() : QImage());
}

void PaintPage::showStrayCount()
{
    const int count = int(m_editor->strays().size());
    m_snap->setText(tr("Snap %n off-palette pixel(s)", nullptr, count));
    m_snap->setVisible(count > 0);
}

void PaintPage::showSketch()
{
    Snapshot draft = m_preview.shownFiles();
    putPainting(draft, m_address, File::fromPicture({}, m_editor->image()), Painted::InPlace);
    m_preview.setDraft(draft);
}

void PaintPage::commit(const QString &title)
{
    // Copies, since the mod may change while the author is asked.
    const QImage image = m_editor->image();
    const Address address = m_address;
    const auto sharing = [&] {
        const File *file = pictureAt(m_session.snapshot(), address);
        return std::pair(file ? file->path() : QString(), otherUsers(m_session.snapshot(), address));
    };
    std::optional<Painted> where;
    if (m_editor->isCoveredAtEdge())
        m_session.notify(
            tr("The edge of this picture keeps the key colour, or the figure would turn see-through in the game."));
    if (image != m_stored)
        where =
            m_settled.value(address) == sharing() ? Painted::InPlace : askWhereToPaint(m_session, window(), address);
    if (!where) {
        m_editor->setImage(m_stored);
        m_preview.setDraft({});
        return;
    }
    const File painted = File::fromPicture({}, image);
    m_session.project().edit(title, address, [&](Snapshot &edited) { putPainting(edited, address, painted, *where); });
    // The history keeps its PNG, and making that at the next stroke would cost the stroke more than a frame.
    backgroundPool()->start([painted] { std::ignore = painted.bytes(); });
    m_settled.insert(address, sharing());
}

} // namespace itomaki
