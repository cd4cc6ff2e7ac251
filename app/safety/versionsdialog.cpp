#include "app/safety/versionsdialog.h"

#include "app/dialogs/prompts.h"
#include "app/safety/comparison.h"
#include "app/widgets/controls.h"
#include "app/widgets/plaintext.h"
#include "app/work/modaltask.h"
#include "core/base/tr.h"
#include "core/mod/labels.h"
#include "core/safety/versions.h"
#include "core/shipping/delivery.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QListWidget>
#include <QPushButton>

namespace itomaki {
namespace {

/// Tells the author if it fails.
bool writeFiles(QWidget *parent, const QString &folder, const QList<File> &files)
{
    const ModalTask task{parent, Tr::tr("Writing..."), Tr::tr("That version could not be restored.")};
    return bool(task.write([delivery = Delivery{.folder = folder, .writes = files}](const Progress &progress) {
        return deliver(delivery, progress);
    }));
}

/// The files of a mod, or else those on disk in a folder.
struct VersionedFiles
{
    std::optional<Item> mod;
    QString root;

    std::optional<File> present(const QString &path) const
    {
        if (mod)
            return fileAt(mod->snapshot(), path);
        const QString diskPath = QDir(root).filePath(path);
        return QFileInfo::exists(diskPath) ? std::optional(File::onDisk(path, diskPath)) : std::nullopt;
    }

    bool isPresent(const File &file) const { return isSameFile(file, present(file.path())); }

    /// The files that have any other version than the present one.
    QStringList paths() const
    {
        QStringList found = mod ? filesWithVersions(*mod) : filesWithVersions(root);
        found.removeIf([this](const QString &path) {
            const QList<Version> versions = versionsOf(root, path);
            return versions.size() == 1 && isPresent(versions.first().file);
        });
        return found;
    }
};

class VersionsDialog : public QDialog
{
public:
    /// Starts in `root`, or in the mod if that is empty.
    VersionsDialog(Item mod, const QString &root, QWidget *parent) : QDialog(parent), m_mod(std::move(mod))
    {
        setObjectName("versionsDialog");
        setWindowTitle(Tr::tr("Earlier Versions"));
        resize(920, 560);

        auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        m_restore = buttons->addButton(Tr::tr("&Restore"), QDialogButtonBox::AcceptRole);
        m_copy = buttons->addButton(Tr::tr("Save a &Copy..."), QDialogButtonBox::ActionRole);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(m_copy, &QPushButton::clicked, this, [this] { saveCopies(); });

        m_layout = new QGridLayout(this);
        m_layout->addLayout(createFolderChoice(root), 0, 0, 1, 2);
        m_files = addList(1, "files", Tr::tr("&File"));
        m_files->setSelectionMode(QAbstractItemView::ExtendedSelection);
        m_times = addList(3, "versions", Tr::tr("&Saved on"));
        m_layout->addWidget(m_hint, 5, 0, 1, 2);
        m_layout->addWidget(buttons, 6, 0, 1, 2);
        m_layout->setColumnStretch(1, 1);

        connect(m_folders, &QComboBox::currentIndexChanged, this, [this] { listFiles({}); });
        connect(m_files, &QListWidget::currentRowChanged, this, [this] { listVersions(); });
        connect(m_files, &QListWidget::itemSelectionChanged, this, [this] { enableButtons(); });
        connect(m_times, &QListWidget::currentRowChanged, this, [this] { compare(); });
        m_times->setFocus();
    }

    /// Opens on that file, and returns whether the author has chosen to restore something.
    bool chooseFrom(const QString &path) { return listFiles(path) && exec() == Accepted; }

    bool showsMod() const { return m_shown.mod.has_value(); }
    const QString &root() const { return m_shown.root; }

    /// The version that is shown and, for each other selected file, the newest that differs from what there is now.
    QList<File> chosen() const
    {
        QList<File> files;
        for (const QModelIndex &index : m_files->selectionModel()->selectedRows()) {
            const bool shown = index.row() == m_files->currentRow();
            const QList<Version> versions = shown ? m_versions : versionsOf(root(), m_paths.at(index.row()));
            if (const int row = shown ? m_times->currentRow() : usualRow(versions); row >= 0 && row < versions.size())
                files.append(versions.at(row).file);
        }
        return files;
    }

private:
    QLayout *createFolderChoice(const QString &root)
    {
        m_folders->setObjectName("folders");
        m_folders->setWidthInLetters(7);
        if (!m_mod.isNull())
            m_folders->addItem(Tr::tr("This mod: %1").arg(itemTitle(m_mod)), m_mod.snapshot().root());
        QStringList folders = QStringList{root} + foldersWithVersions();
        folders.removeAll(QString());
        folders.removeDuplicates();
        for (const QString &folder : std::as_const(folders))
            m_folders->addItem(QDir::toNativeSeparators(folder), folder);

        auto *label = new QLabel(Tr::tr("Sh&ow"));
        label->setBuddy(m_folders);
        auto *row = new QHBoxLayout;
        row->addWidget(label);
        row->addWidget(m_folders, 1);
        return row;
    }

    QListWidget *addList(int row, const QString &name, const QString &title)
    {
        auto *list = new QListWidget;
        list->setObjectName(name);
        list->setFixedWidth(fontMetrics().averageCharWidth() * 42);
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        list->setTextElideMode(Qt::ElideMiddle);
        auto *label = new QLabel(title);
        label->setBuddy(list);
        m_layout->addWidget(label, row, 0);
        m_layout->addWidget(list, row + 1, 0);
        return list;
    }

    int usualRow(const QList<Version> &versions) const
    {
        const auto found =
            std::ranges::find_if(versions, [this](const Version &version) { return !m_shown.isPresent(version.file); });
        return found == versions.end() ? 0 : int(found - versions.begin());
    }

    /// False if the author cancels.
    bool listFiles(const QString &wanted)
    {
        const bool isMod = !m_mod.isNull() && m_folders->currentIndex() == 0;
        m_shown = {isMod ? std::optional(m_mod) : std::nullopt, m_folders->currentData().toString()};
        m_files->clear();
        const Result<QStringList> paths = ModalTask{isVisible() ? this : parentWidget(), Tr::tr("Reading...")}.read(
            [shown = m_shown](const Progress &) { return shown.paths(); });
        m_paths = paths ? *paths : QStringList();
        for (const QString &path : std::as_const(m_paths)) {
            const QString name = showsMod() ? fileTitle(m_mod.snapshot(), path) : QDir::toNativeSeparators(path);
            auto *item = new QListWidgetItem(m_shown.present(path) ? name : Tr::tr("%1 (deleted)").arg(name), m_files);
            item->setToolTip(plainToolTip(path));
        }
        m_hint->setText(Tr::tr("Versions are kept for %1 days, and the last %2 of each file for good.")
                            .arg(versionDays)
                            .arg(versionsKept)
                        + ' '
                        + (showsMod()
                               ? Tr::tr("Restoring one can be undone.")
                               : Tr::tr("Restoring one writes it into this folder, and keeps what it replaces.")));
        m_files->setCurrentRow(std::max(0, int(m_paths.indexOf(wanted))));
        compare();
        return bool(paths);
    }

    void listVersions()
    {
        m_times->clear();
        m_versions = versionsOf(root(), m_paths.value(m_files->currentRow()));
        for (const Version &version : std::as_const(m_versions))
            m_times->addItem(m_shown.isPresent(version.file)
                                 ? Tr::tr("%1 (as it is now)").arg(momentLabel(version.time))
                                 : momentLabel(version.time));
        m_times->setCurrentRow(usualRow(m_versions));
    }

    void compare()
    {
        delete m_comparison;
        if (m_times->currentRow() >= 0) {
            const Version &version = m_versions.at(m_times->currentRow());
            m_comparison = createComparison({showsMod() ? Tr::tr("Now, in the editor") : Tr::tr("Now, on disk"),
                                             m_shown.present(version.file.path())},
                                            {momentLabel(version.time), version.file});
        } else {
            QLabel *note =
                plainLabel(Tr::tr("There is no earlier version yet. One is kept whenever you save a change."));
            note->setAlignment(Qt::AlignCenter);
            m_comparison = note;
        }
        m_layout->addWidget(m_comparison, 1, 1, 4, 1);
        enableButtons();
    }

    void enableButtons()
    {
        const QList<File> files = chosen();
        m_copy->setEnabled(!files.isEmpty());
        m_restore->setEnabled(
            !std::ranges::all_of(files, [this](const File &file) { return m_shown.isPresent(file); }));
    }

    void saveCopies()
    {
        const QString parent = chooseFolder(this, Tr::tr("Choose Where to Keep Your Copy"), "copies");
        if (parent.isEmpty())
            return;
        const QString folder = unusedFolder(parent, Tr::tr("Earlier Versions"));
        if (writeFiles(this, folder, chosen()))
            announce(this, Tr::tr("Saved in %1.").arg(QDir::toNativeSeparators(folder)), folder);
    }

    Item m_mod;
    VersionedFiles m_shown;
    QStringList m_paths;
    QList<Version> m_versions;
    QGridLayout *m_layout = nullptr;
    ComboBox *m_folders = new ComboBox;
    QListWidget *m_files = nullptr;
    QListWidget *m_times = nullptr;
    QLabel *m_hint = hintLabel();
    QWidget *m_comparison = nullptr;
    QPushButton *m_restore = nullptr;
    QPushButton *m_copy = nullptr;
};

} // namespace

QString momentLabel(const QDateTime &time)
{
    // With seconds, since saves come in bursts.
    return QLocale().toString(time.date(), QLocale::ShortFormat) + ' ' + time.time().toString(Qt::ISODate);
}

void showVersions(Session &session, QWidget *parent)
{
    VersionsDialog dialog(session.item(), {}, parent);
    if (!dialog.chooseFrom(QString(session.current().file)))
        return;
    const QList<File> files = dialog.chosen();
    const QString done = Tr::tr("Restored %n file(s).", nullptr, int(files.size()));
    if (!dialog.showsMod()) {
        if (writeFiles(parent, dialog.root(), files))
            session.notify(done);
        return;
    }

    // Later saves can push these versions out of the store.
    for (const File &file : files) {
        if (const Status read = file.pin(); !read) {
            showError(parent, Tr::tr("That version could not be restored."), read.message());
            return;
        }
    }
    const auto unlocked = session.project().unlocked();
    session.project().edit(Tr::tr("Restore an Earlier Version"), {}, [&files](Snapshot &snapshot) {
        for (const File &file : files)
            snapshot.put(file);
    });
    session.notify(done);
}

bool refuseOrRestore(QWidget *parent, const QString &diskPath, const Error &cause)
{
    const QString headline = Tr::tr("The file was not opened.");
    const QString root = rootOfVersions(diskPath);
    if (root.isEmpty()) {
        showError(parent, headline, cause.message);
        return false;
    }
    const QString offer = Tr::tr("Itomaki has kept earlier versions of it, and can put one back.");
    if (ask(parent, headline, cause.message + "\n\n" + offer, {Tr::tr("Earlier &Versions...")}) != 0)
        return false;
    VersionsDialog dialog({}, root, parent);
    return dialog.chooseFrom(QDir(root).relativeFilePath(QFileInfo(diskPath).absoluteFilePath()))
        && writeFiles(parent, dialog.root(), dialog.chosen());
}

} // namespace itomaki
