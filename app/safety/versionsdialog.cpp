#include "app/safety/versionsdialog.h"

#include "app/safety/comparison.h"
#include "app/widgets/plaintext.h"
#include "core/base/tr.h"
#include "core/project/labels.h"
#include "core/project/paths.h"
#include "core/project/saving.h"
#include "core/safety/outsidechanges.h"
#include "core/safety/versions.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QListWidget>
#include <QPushButton>

namespace itomaki {
namespace {

QString versionLabel(const Version &version)
{
    // With seconds, since saves come in bursts.
    return QLocale().toString(version.time.date(), QLocale::ShortFormat) + ' '
        + version.time.time().toString(Qt::ISODate);
}

class VersionsDialog : public QDialog
{
public:
    VersionsDialog(const Session &session, QWidget *parent)
        : QDialog(parent)
        , m_snapshot(session.snapshot())
        , m_paths(filesWithVersions(session.item()))
    {
        setObjectName("versionsDialog");
        setWindowTitle(Tr::tr("Earlier Versions"));
        resize(920, 520);

        auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        m_restore = buttons->addButton(Tr::tr("&Restore"), QDialogButtonBox::AcceptRole);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

        m_layout = new QGridLayout(this);
        m_files = addList(0, "files", Tr::tr("&File"));
        m_times = addList(2, "versions", Tr::tr("&Saved on"));
        m_layout->addWidget(
            hintLabel(Tr::tr("The last %n version(s) of each file are kept. Restoring one can be undone.", nullptr,
                             versionsKept)),
            4, 0, 1, 2);
        m_layout->addWidget(buttons, 5, 0, 1, 2);
        m_layout->setColumnStretch(1, 1);

        for (const QString &path : m_paths) {
            const QString name =
                m_snapshot.file(path) ? fileTitle(m_snapshot, path) : Tr::tr("%1 (deleted)").arg(nameOf(path));
            (new QListWidgetItem(name, m_files))->setToolTip(plainToolTip(path));
        }
        connect(m_files, &QListWidget::currentRowChanged, this, [this] { listVersions(); });
        connect(m_times, &QListWidget::currentRowChanged, this, [this] { compare(); });
        m_files->setCurrentRow(std::max(0, int(m_paths.indexOf(session.current().file))));
        compare();
        m_times->setFocus();
    }

    const Version *chosen() const
    {
        return m_times->currentRow() < 0 ? nullptr : &m_versions.at(m_times->currentRow());
    }

private:
    QListWidget *addList(int row, const QString &name, const QString &title)
    {
        auto *list = new QListWidget;
        list->setObjectName(name);
        list->setFixedWidth(fontMetrics().averageCharWidth() * 42);
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        auto *label = new QLabel(title);
        label->setBuddy(list);
        m_layout->addWidget(label, row, 0);
        m_layout->addWidget(list, row + 1, 0);
        return list;
    }

    bool isInEditor(const Version &version) const
    {
        return isSameFile(version.file, fileAt(m_snapshot, version.file.path()));
    }

    void listVersions()
    {
        m_times->clear();
        m_versions = versionsOf(m_snapshot.root(), m_paths.value(m_files->currentRow()));
        for (const Version &version : std::as_const(m_versions)) {
            const bool same = isInEditor(version);
            m_times->addItem(same ? Tr::tr("%1 (as it is now)").arg(versionLabel(version)) : versionLabel(version));
            if (!same && m_times->currentRow() < 0)
                m_times->setCurrentRow(m_times->count() - 1);
        }
    }

    void compare()
    {
        const Version *version = chosen();
        delete m_comparison;
        if (version) {
            m_comparison = createComparison({Tr::tr("Now, in the editor"), fileAt(m_snapshot, version->file.path())},
                                            {versionLabel(*version), version->file});
        } else {
            QLabel *note =
                plainLabel(Tr::tr("There is no earlier version yet. One is kept whenever you save a change."));
            note->setAlignment(Qt::AlignCenter);
            m_comparison = note;
        }
        m_layout->addWidget(m_comparison, 0, 1, 4, 1);
        m_restore->setEnabled(version && !isInEditor(*version));
    }

    Snapshot m_snapshot;
    QStringList m_paths;
    QList<Version> m_versions;
    QGridLayout *m_layout = nullptr;
    QListWidget *m_files = nullptr;
    QListWidget *m_times = nullptr;
    QWidget *m_comparison = nullptr;
    QPushButton *m_restore = nullptr;
};

} // namespace

void showVersions(Session &session, QWidget *parent)
{
    VersionsDialog dialog(session, parent);
    if (dialog.exec() != QDialog::Accepted || !dialog.chosen())
        return;
    // Later saves push this version out of the store.
    const File file = dialog.chosen()->file;
    if (const Status read = file.pin(); !read) {
        showError(parent, Tr::tr("That version could not be restored."), read.message());
        return;
    }
    session.project().edit(Tr::tr("Restore %1").arg(withoutMnemonic(nameOf(file.path()))), {},
                           [&file](Snapshot &snapshot) { snapshot.put(file); });
    session.notify(Tr::tr("%1 is back as it was on %2.").arg(nameOf(file.path()), versionLabel(*dialog.chosen())));
}

} // namespace itomaki
