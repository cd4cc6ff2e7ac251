#include "app/start/welcomepage.h"

#include "app/preview/gamepalette.h"
#include "app/preview/screenview.h"
#include "app/start/draftdialog.h"
#include "app/start/newdialog.h"
#include "app/start/recentfiles.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "app/widgets/plaintext.h"
#include "core/disk/loading.h"
#include "core/edits/templates.h"
#include "core/images/scaling.h"
#include "core/mod/labels.h"
#include "core/screens/painting.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QCommandLinkButton>
#include <QDir>
#include <QGuiApplication>
#include <QListWidget>
#include <QScrollBar>

namespace itomaki {

namespace {

constexpr QSize coverSize(192, 108);

/// The large one first.
QList<Screen> exampleScreens(const Item &example)
{
    return {{ScreenKind::Event, "silk/keeper.ito"},
            {ScreenKind::Intro, example.file()},
            {ScreenKind::Step, example.file()},
            {ScreenKind::Event, "silk/classroom.ito"},
            {ScreenKind::Fight, "silk/moth.ito"}};
}

} // namespace

WelcomePage::WelcomePage(Workbench &bench, const Commands &commands)
    : m_bench(bench)
    , m_example(loadTemplate("example"))
    , m_exampleScreen(new ScreenView)
    , m_recentTitle(plainLabel())
    , m_recent(new QListWidget)
{
    addAction(QString(), QKeySequence::Paste, this, [&bench] {
        askForDraft(bench, [](DraftDialog &dialog) { return dialog.take(*QGuiApplication::clipboard()->mimeData()); });
    });
    emphasise(m_recentTitle);
    m_recent->setObjectName("recent");
    m_recent->setViewMode(QListView::IconMode);
    m_recent->setWrapping(false);
    m_recent->setMovement(QListView::Static);
    m_recent->setResizeMode(QListView::Adjust);
    m_recent->setIconSize(coverSize);
    m_recent->setGridSize(coverSize + QSize(16, fontMetrics().height() + 20));
    m_recent->setUniformItemSizes(true);
    m_recent->setFrameShape(QFrame::NoFrame);
    m_recent->viewport()->setBackgroundRole(QPalette::Window);
    m_recent->viewport()->setCursor(Qt::PointingHandCursor);
    m_recent->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_recent->setFixedHeight(m_recent->gridSize().height() + m_recent->horizontalScrollBar()->sizeHint().height());
    const auto open = [this, example = commands.example](const QListWidgetItem *item) {
        const QString path = item->data(Qt::UserRole).toString();
        const Screen screen = exampleScreens(m_example).value(m_recent->row(item) + 1);
        if (!isVisible())
            return;
        if (!path.isEmpty()) {
            m_bench.openFile(path);
            return;
        }
        example->trigger();
        m_bench.session().visit(mainFieldOf(m_example.snapshot(), screen));
    };
    connect(m_recent, &QListWidget::itemClicked, this, open);
    connect(m_recent, &QListWidget::itemActivated, this, open);
    auto *layout = new QGridLayout(this);
    // The window must be able to get small once a mod is open.
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    layout->setHorizontalSpacing(32);
    layout->addWidget(createExample(commands.example), 1, 1);
    layout->addLayout(createButtons(commands), 1, 2);
    layout->setRowMinimumHeight(2, 12);
    layout->addWidget(m_recentTitle, 3, 1, 1, 2);
    layout->addWidget(m_recent, 4, 1, 1, 2);
    for (const int row : {0, 5})
        layout->setRowStretch(row, 1);
    for (const int column : {0, 3})
        layout->setColumnStretch(column, 1);
}

QLayout *WelcomePage::createButtons(const Commands &commands)
{
    auto *logo = new QLabel;
    logo->setPixmap(applicationIcon().pixmap({64, 64}, devicePixelRatio()));
    QLabel *name = plainLabel("Itomaki");
    emphasise(name, 2);
    auto *heading = new QGridLayout;
    heading->setHorizontalSpacing(16);
    heading->addWidget(logo, 0, 0, 2, 1);
    heading->addWidget(name, 0, 1);
    heading->addWidget(hintLabel(tr("Write, check and play your own mysteries for World of Horror.")), 1, 1);
    heading->setColumnStretch(1, 1);

    auto *buttons = new QVBoxLayout;
    buttons->addLayout(heading);
    buttons->addStretch();
    buttons->addWidget(createButton(commands.create, tr("New mystery"), tr("Start your own from a template.")));
    buttons->addWidget(createButton(commands.draft, tr("New mystery from a draft"),
                                    tr("Paste or open a story that you have written.")));
    QAbstractButton *other =
        createButton(nullptr, tr("New event, enemy, character or pack"), tr("All else that the game can load."));
    other->setObjectName("newOtherButton");
    other->setIcon(icon("pack"));
    connect(other, &QAbstractButton::clicked, this, [this] { askForNewMod(m_bench, Kind::Event); });
    buttons->addWidget(other);
    buttons->addWidget(
        createButton(commands.open, tr("Open"), tr("An .ito file or a zip. You can also drop it here.")));
    auto *lesser = new QHBoxLayout;
    lesser->addWidget(createButton(commands.library, tr("Library"), {}));
    lesser->addWidget(createButton(commands.tutorial, tr("Tutorial"), {}));
    buttons->addLayout(lesser);
    return buttons;
}

QWidget *WelcomePage::createExample(QAction *open)
{
    m_exampleScreen->showLayout(layOut(m_example.snapshot(), exampleScreens(m_example).first()));
    m_exampleScreen->setAccessibleName(tr("A screen of the example"));
    connect(m_exampleScreen, &ScreenView::clicked, open, &QAction::trigger);
    auto *example = new QWidget;
    auto *layout = new QVBoxLayout(example);
    layout->setContentsMargins({});
    layout->addWidget(m_exampleScreen);
    layout->addWidget(createButton(open, tr("Open the example"), tr("A finished mystery to play and take apart.")));
    return example;
}

void WelcomePage::resizeEvent(QResizeEvent * /*event*/)
{
    const QSizeF room = QSizeF(width() * 0.6, height() * 0.6) * devicePixelRatio();
    const int zoom = int(std::min(room.width() / screenSize.width(), room.height() / screenSize.height()));
    m_exampleScreen->setZoom(zoom);
    m_exampleScreen->setVisible(zoom > 0);
}

void WelcomePage::showEvent(QShowEvent * /*event*/)
{
    m_exampleScreen->setGamePalette(gamePalette());
    m_recent->clear();
    // A newcomer has no mods yet, and gets more of the example.
    QList<RecentFile> files = recentFiles();
    const QList<Screen> screens = files.isEmpty() ? exampleScreens(m_example).sliced(1) : QList<Screen>();
    m_recentTitle->setText(files.isEmpty() ? tr("More from the example") : tr("Recent"));
    m_recent->setAccessibleName(m_recentTitle->text());
    for (const Screen &screen : screens)
        files.append({{}, screenCaption(m_example.snapshot(), screen)});
    for (const RecentFile &file : std::as_const(files)) {
        auto *item = new QListWidgetItem(file.title, m_recent);
        item->setData(Qt::UserRole, file.path);
        item->setToolTip(plainToolTip(QDir::toNativeSeparators(file.path)));
        showCover({m_recent->count() - 1, file.title});
    }

    m_covers.stream([files, screens, example = m_example, colours = gamePalette(),
                     size = coverSize * devicePixelRatio()](QPromise<Cover> &promise) {
        for (int row = 0; row < files.size() && !promise.isCanceled(); ++row) {
            Cover cover{row};
            if (const Result<Item> mod = screens.isEmpty() ? loadItem(files[row].path) : example) {
                const Layout layout = layOut(mod->snapshot(), screens.value(row, coverScreen(*mod)));
                cover.title = screens.isEmpty() ? itemTitle(*mod) : files[row].title;
                cover.picture = scaledSharply(inPalette(paintLayout(layout), colours), size);
            }
            promise.addResult(cover);
        }
    });
}

void WelcomePage::showCover(const Cover &cover)
{
    QPixmap picture = QPixmap::fromImage(cover.picture);
    if (picture.isNull()) {
        picture = QPixmap(coverSize * devicePixelRatio());
        picture.fill(palette().color(QPalette::Base));
    }
    picture.setDevicePixelRatio(devicePixelRatio());
    QIcon unchanging(picture);
    unchanging.addPixmap(picture, QIcon::Selected);
    QListWidgetItem *item = m_recent->item(cover.row);
    item->setIcon(unchanging);
    item->setText(cover.title.isEmpty() ? tr("%1 (cannot be read)").arg(item->text()) : cover.title);
}

QAbstractButton *WelcomePage::createButton(QAction *command, const QString &text, const QString &description)
{
    auto *button = new QCommandLinkButton(text, description);
    button->setIconSize({24, 24});
    button->setMinimumWidth(fontMetrics().averageCharWidth() * (description.isEmpty() ? 24 : 60));
    if (command) {
        button->setObjectName(command->objectName() + "Button");
        button->setIcon(command->icon());
        connect(button, &QCommandLinkButton::clicked, command, &QAction::trigger);
    }
    return button;
}

} // namespace itomaki
