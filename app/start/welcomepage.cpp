#include "app/start/welcomepage.h"

#include "app/preview/gamepalette.h"
#include "app/start/newdialog.h"
#include "app/start/recentfiles.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "app/widgets/plaintext.h"
#include "core/disk/loading.h"
#include "core/images/scaling.h"
#include "core/mod/labels.h"
#include "core/screens/painting.h"

#include <QBoxLayout>
#include <QCommandLinkButton>
#include <QDir>
#include <QListWidget>

namespace itomaki {

namespace {

constexpr QSize coverSize(192, 108);

} // namespace

WelcomePage::WelcomePage(Workbench &bench, const Commands &commands)
    : m_bench(bench)
    , m_recentTitle(plainLabel(tr("Recent")))
    , m_recent(new QListWidget)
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
    buttons->addWidget(
        createButton(commands.example, tr("Open the example"), tr("A finished mystery to play and take apart.")));
    buttons->addWidget(createButton(commands.create, tr("New mystery"), tr("Start your own from a template.")));
    QAbstractButton *other =
        createButton(nullptr, tr("New event, enemy, character or pack"), tr("All else that the game can load."));
    other->setObjectName("newOtherButton");
    other->setIcon(icon("pack"));
    connect(other, &QAbstractButton::clicked, this, [&bench] { askForNewMod(bench, Kind::Event); });
    buttons->addWidget(other);
    buttons->addWidget(
        createButton(commands.open, tr("Open"), tr("An .ito file or a zip. You can also drop it here.")));
    auto *lesser = new QHBoxLayout;
    lesser->addWidget(createButton(commands.library, tr("Library"), {}));
    lesser->addWidget(createButton(commands.tutorial, tr("Tutorial"), {}));
    buttons->addLayout(lesser);

    emphasise(m_recentTitle);
    m_recent->setObjectName("recent");
    m_recent->setAccessibleName(m_recentTitle->text());
    m_recent->setViewMode(QListView::IconMode);
    m_recent->setMovement(QListView::Static);
    m_recent->setResizeMode(QListView::Adjust);
    m_recent->setIconSize(coverSize);
    m_recent->setGridSize(coverSize + QSize(16, fontMetrics().height() + 20));
    m_recent->setUniformItemSizes(true);
    m_recent->setFrameShape(QFrame::NoFrame);
    m_recent->viewport()->setBackgroundRole(QPalette::Window);
    m_recent->viewport()->setCursor(Qt::PointingHandCursor);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto open = [this](const QListWidgetItem *item) {
        if (isVisible())
            m_bench.openFile(item->data(Qt::UserRole).toString());
    };
    connect(m_recent, &QListWidget::itemClicked, this, open);
    connect(m_recent, &QListWidget::itemActivated, this, open);
    auto *recent = new QVBoxLayout;
    recent->addWidget(m_recentTitle);
    recent->addWidget(m_recent, 1);

    auto *layout = new QGridLayout(this);
    layout->setSpacing(24);
    layout->addLayout(heading, 1, 1, 1, 2);
    layout->addLayout(buttons, 2, 1);
    layout->addLayout(recent, 2, 2);
    layout->setRowStretch(0, 2);
    layout->setRowStretch(3, 3);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(3, 1);
    m_recent->setMinimumWidth(2 * m_recent->gridSize().width() + 24);
    m_recent->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
}

void WelcomePage::showEvent(QShowEvent * /*event*/)
{
    m_recent->clear();
    const QList<RecentFile> files = recentFiles();
    for (const RecentFile &file : files) {
        auto *item = new QListWidgetItem(file.title, m_recent);
        item->setData(Qt::UserRole, file.path);
        item->setToolTip(plainToolTip(QDir::toNativeSeparators(file.path)));
        showCover({m_recent->count() - 1, file.title});
    }
    m_recentTitle->setVisible(!files.isEmpty());
    m_recent->setVisible(!files.isEmpty());
    m_recent->setMinimumHeight(
        std::min(int(files.size() + 1) / 2 * m_recent->gridSize().height() + 4, window()->height() * 3 / 5));

    m_covers.stream([files, colours = gamePalette(), size = coverSize * devicePixelRatio()](QPromise<Cover> &promise) {
        for (int row = 0; row < files.size() && !promise.isCanceled(); ++row) {
            Cover cover{row};
            if (const Result<Item> mod = loadItem(files[row].path)) {
                cover.title = itemTitle(*mod);
                cover.picture =
                    scaledSharply(inPalette(paintLayout(layOut(mod->snapshot(), coverScreen(*mod))), colours), size);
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
