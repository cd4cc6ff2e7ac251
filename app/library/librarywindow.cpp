#include "app/library/librarywindow.h"

#include "app/commands/installing.h"
#include "app/dialogs/prompts.h"
#include "app/session/installedgame.h"
#include "app/widgets/plaintext.h"
#include "app/work/modaltask.h"
#include "core/disk/loading.h"
#include "core/shipping/export.h"
#include "core/shipping/install.h"
#include "core/shipping/shipment.h"
#include "core/text/languages.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace itomaki {
namespace {

/// Gives every row room for an icon, also if the first row has none.
class LibraryRowDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index).expandedTo(option.decorationSize + QSize(6, 6));
    }
};

QString libraryDetails(const LibraryEntry &entry)
{
    QStringList lines{entry.description, entry.failure, QDir::toNativeSeparators(entry.path)};
    if (!entry.origin.isEmpty())
        lines.last() = Tr::tr("Installed from %1").arg(QDir::toNativeSeparators(entry.origin));
    lines.removeAll(QString());
    if (entry.isLeftOut)
        lines.append(Tr::tr("The game loads only the first %1 characters by file name, so it leaves out: %2")
                         .arg(mostCharacters)
                         .arg(entry.title));
    if (!entry.collisions.isEmpty())
        lines.append(Tr::tr("Mods share their folders in the game, so files of the same name overwrite each other:"));
    for (const Collision &collision : entry.collisions)
        lines.append(
            Tr::tr("• %1 is also in “%2”").arg(QDir::toNativeSeparators(collision.file), collision.otherTitle));
    return lines.join('\n');
}

} // namespace

LibraryWindow::LibraryWindow(Workbench &bench)
    : QDialog(&bench)
    , m_bench(bench)
    , m_search(new QLineEdit)
    , m_table(new QTreeView)
    , m_details(new QPlainTextEdit)
    , m_status(plainLabel())
    , m_progress(new QProgressBar)
{
    setObjectName("libraryWindow");
    setWindowTitle(tr("Library"));
    resize(940, 560);

    m_search->setPlaceholderText(tr("Search by title, kind, author or description"));
    m_search->setAccessibleName(tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_details->setAccessibleName(tr("About the selected mod"));
    m_details->setReadOnly(true);
    m_details->setTabChangesFocus(true);
    m_details->setFixedHeight(6 * fontMetrics().lineSpacing());
    m_status->setObjectName("libraryStatus");
    m_progress->setAccessibleName(tr("Reading the mods"));
    m_progress->setMaximumWidth(200);
    setUpTable();

    auto *statusRow = new QHBoxLayout;
    statusRow->addWidget(m_status, 1);
    statusRow->addWidget(m_progress);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_search);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_details);
    layout->addLayout(statusRow);
    layout->addLayout(createButtons());
    m_open->setDefault(true);

    connect(m_search, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_shown.setFilterFixedString(text.trimmed());
        m_table->setCurrentIndex(m_shown.index(0, 0));
        showStatus();
    });
    connect(&m_model, &LibraryModel::progressed, this, [this](int done, int total) {
        m_progress->setMaximum(total);
        m_progress->setValue(done);
        showStatus();
    });
    connect(&m_model, &LibraryModel::scanningChanged, this, &LibraryWindow::showStatus);
    connect(&m_model, &LibraryModel::dataChanged, this, &LibraryWindow::showCurrent);
    connect(this, &QDialog::finished, &m_model, &LibraryModel::stop);
}

void LibraryWindow::refresh()
{
    m_gameFolders = findGame();
    m_progress->reset();
    m_model.scan(m_gameFolders);
    m_search->setFocus();
    showCurrent();
}

void LibraryWindow::keyPressEvent(QKeyEvent *event)
{
    if (m_search->hasFocus() && (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up))
        m_table->setFocus();
    else
        QDialog::keyPressEvent(event);
}

void LibraryWindow::setUpTable()
{
    m_shown.setSourceModel(&m_model);
    m_shown.setSortRole(LibraryModel::SortRole);
    m_shown.setSortCaseSensitivity(Qt::CaseInsensitive);
    m_shown.setFilterRole(LibraryModel::SearchRole);
    m_shown.setFilterCaseSensitivity(Qt::CaseInsensitive);

    m_table->setAccessibleName(tr("Mods"));
    m_table->setModel(&m_shown);
    m_table->setItemDelegate(new LibraryRowDelegate(m_table));
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setAlternatingRowColors(true);
    m_table->setAllColumnsShowFocus(true);
    m_table->setIconSize({31, 31});
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(LibraryModel::Title, Qt::AscendingOrder);

    // Fitting columns to their contents would measure every row again for each new one.
    QHeaderView *header = m_table->header();
    const int letter = fontMetrics().averageCharWidth();
    header->setStretchLastSection(false);
    header->setDefaultSectionSize(18 * letter);
    header->setSectionResizeMode(LibraryModel::Title, QHeaderView::Stretch);
    header->resizeSection(LibraryModel::KindOfMod, 14 * letter);
    header->resizeSection(LibraryModel::Author, 22 * letter);
    header->resizeSection(LibraryModel::ProblemCount, 26 * letter);

    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, &LibraryWindow::showCurrent);
    connect(m_table, &QTreeView::doubleClicked, this, &LibraryWindow::openCurrent);
}

QLayout *LibraryWindow::createButtons()
{
    auto *point = new QPushButton(tr("Point to the &Game..."));
    m_stop = new QPushButton;
    auto *box = new QDialogButtonBox(QDialogButtonBox::Close);
    m_open = box->addButton(tr("&Open"), QDialogButtonBox::AcceptRole);
    m_update = box->addButton(tr("Up&date..."), QDialogButtonBox::ActionRole);
    m_uninstall = box->addButton(tr("&Uninstall..."), QDialogButtonBox::ActionRole);
    for (QPushButton *button : {point, m_stop, m_update, m_uninstall})
        button->setAutoDefault(false);
    connect(m_update, &QPushButton::clicked, this, &LibraryWindow::updateCurrent);
    connect(m_uninstall, &QPushButton::clicked, this, &LibraryWindow::uninstallCurrent);

    connect(point, &QPushButton::clicked, this, [this] {
        if (!pointToGame(this).isEmpty())
            refresh();
    });
    connect(m_stop, &QPushButton::clicked, this, [this] { m_model.isScanning() ? m_model.stop() : refresh(); });
    connect(box, &QDialogButtonBox::accepted, this, &LibraryWindow::openCurrent);
    connect(box, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto *row = new QHBoxLayout;
    row->addWidget(point);
    row->addWidget(m_stop);
    row->addWidget(box, 1);
    return row;
}

const LibraryEntry *LibraryWindow::currentEntry() const
{
    const QModelIndex index = m_shown.mapToSource(m_table->currentIndex());
    return index.isValid() ? &m_model.entry(index.row()) : nullptr;
}

void LibraryWindow::showStatus()
{
    const bool scanning = m_model.isScanning();
    const int count = m_model.rowCount();
    m_progress->setVisible(scanning);
    m_stop->setText(scanning ? tr("&Stop") : tr("&Refresh"));
    if (!scanning && !currentEntry())
        m_table->setCurrentIndex(m_shown.index(0, 0));

    if (m_shown.rowCount() < count)
        m_status->setText(tr("The search finds %1 of %2.").arg(m_shown.rowCount()).arg(count));
    else if (count > 0 || scanning)
        m_status->setText(tr("Mods found: %1").arg(count));
    else if (m_gameFolders.game.isEmpty())
        m_status->setText(tr("World of Horror was not found through Steam. Point to the game to see its mods."));
    else
        m_status->setText(tr("No mod is installed in %1 yet.").arg(QDir::toNativeSeparators(m_gameFolders.game)));
}

void LibraryWindow::showCurrent()
{
    const LibraryEntry *entry = currentEntry();
    m_details->setPlainText(entry ? libraryDetails(*entry) : QString());
    m_open->setEnabled(entry && entry->failure.isEmpty());
    m_update->setVisible(entry && !entry->origin.isEmpty());
    m_uninstall->setVisible(entry && entry->source == LibrarySource::Installed && entry->failure.isEmpty());
    m_open->setText(entry && !entry->opensInPlace() ? tr("&Open a Copy...") : tr("&Open"));
}

void LibraryWindow::openCurrent()
{
    if (!m_open->isEnabled())
        return;
    // A copy, since the scan goes on adding entries behind the dialogs that follow.
    const LibraryEntry entry = *currentEntry();
    if (!m_bench.mayLeaveProject())
        return;
    const QString path = !entry.origin.isEmpty() ? entry.origin
        : entry.opensInPlace()                   ? entry.path
                                                 : copyForEditing(entry.path);
    if (!path.isEmpty() && m_bench.loadFile(path))
        accept();
}

void LibraryWindow::updateCurrent()
{
    const LibraryEntry entry = *currentEntry();
    const QString language = entry.edition.isEmpty() ? tr("As it is written") : languageName(entry.edition);
    if (ask(this, tr("Install “%1” again, as you last saved it?").arg(entry.title),
            QDir::toNativeSeparators(entry.origin) + '\n' + tr("Language: %1").arg(language), {tr("&Update")})
        != 0)
        return;
    if (const Result<Item> mod = load(entry.origin, entry.edition)) {
        installInGame(m_bench, *mod, {}, !entry.edition.isEmpty());
        refresh();
    }
}

void LibraryWindow::uninstallCurrent()
{
    const LibraryEntry entry = *currentEntry();
    QString origin = entry.origin;
    if (origin.isEmpty()
        && ask(this, tr("Keep a copy of “%1” first?").arg(entry.title),
               tr("Itomaki knows of no other, so it takes the mod out of the game only once you have one."),
               {tr("&Keep a Copy...")})
            == 0)
        origin = copyForEditing(entry.path);
    if (const Result<Item> mod = origin.isEmpty() ? cancelled() : load(origin, {})) {
        uninstallFromGame(m_bench, *mod, {}, entry.edition);
        refresh();
    }
}

Result<Item> LibraryWindow::load(const QString &path, const QString &edition)
{
    const ModalTask task{this, tr("Opening..."), tr("Nothing was changed.")};
    return task.read([=, game = InstalledGame::of(m_bench.session()).text()](const Progress &) -> Result<Item> {
        Result<Item> mod = loadItem(path);
        if (!mod || edition.isEmpty())
            return mod;
        const Result<Translation> translation = Translation::read(*mod, edition);
        if (!translation)
            return translation.error();
        return shippedItem(*mod, *translation, game, true);
    });
}

QString LibraryWindow::copyForEditing(const QString &path)
{
    const QString parent = chooseFolder(this, tr("Choose Where to Keep Your Copy"), "copies");
    if (parent.isEmpty())
        return {};
    const ModalTask task{this, tr("Copying..."), tr("The mod was not copied.")};
    const auto copy = task.write([&](const Progress &progress) {
        const Result<Item> mod = loadItem(path);
        return mod ? copyToNewFolder(*mod, parent, progress) : mod.error();
    });
    return copy ? *copy : QString();
}

} // namespace itomaki
