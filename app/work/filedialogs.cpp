#include "app/work/filedialogs.h"

#include "app/work/longwork.h"
#include "core/base/tr.h"

#include <QFileDialog>
#include <QFileIconProvider>
#include <QFileSystemModel>
#include <QSettings>
#include <QTimer>

namespace itomaki {
namespace {

/// Where the system has no dialog, Qt's own would look up the type of every file in a folder on the UI thread.
class TypesBySuffix : public QObject, public QFileIconProvider
{
public:
    using QObject::QObject;

    QString type(const QFileInfo &info) const override
    {
        return info.isFile() ? info.suffix().toUpper() : QFileIconProvider::type(info);
    }
};

/// Linux takes a frame to drop the watch that Qt's own dialog has on its folder, and the destructor would wait for it.
void dismiss(QFileDialog *dialog)
{
    if (auto *model = dialog->findChild<QFileSystemModel *>()) {
        // Or its views would ask for the folder again.
        model->blockSignals(true);
        model->setRootPath({});
    }
    constexpr int watchIsGone = 100;
    QTimer::singleShot(watchIsGone, dialog, &QObject::deleteLater);
}

/// With AnyFile, it is a dialog for saving.
QStringList runFileDialog(QWidget *parent, const QString &title, const QString &start, const QString &filter,
                          QFileDialog::FileMode mode)
{
    auto *dialog = new QFileDialog(parent, title, start, filter);
    dialog->setIconProvider(new TypesBySuffix(dialog));
    dialog->setSupportedSchemes({"file"});
    dialog->setFileMode(mode);
    dialog->setOption(QFileDialog::ShowDirsOnly, mode == QFileDialog::Directory);
    if (mode == QFileDialog::AnyFile) {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix(QFileInfo(start).suffix());
    }
    const QStringList chosen = dialog->exec() == QDialog::Accepted ? dialog->selectedFiles() : QStringList();
    // Painting what it covered is a frame's work, and so is what mostly follows.
    letWindowPaint();
    dismiss(dialog);
    return chosen;
}

} // namespace

QString askForFile(QWidget *parent, const QString &title, const QString &start, const QString &filter)
{
    return runFileDialog(parent, title, start, filter, QFileDialog::ExistingFile).value(0);
}

QStringList askForFiles(QWidget *parent, const QString &title, const QString &start, const QString &filter)
{
    return runFileDialog(parent, title, start, filter, QFileDialog::ExistingFiles);
}

QString askForFolder(QWidget *parent, const QString &title, const QString &start)
{
    return runFileDialog(parent, title, start, {}, QFileDialog::Directory).value(0);
}

QString askForSource(QWidget *parent, const QString &title, const QString &filter)
{
    QSettings settings;
    const QString path = askForFile(parent, title, settings.value("sourceFolder", QDir::homePath()).toString(),
                                    filter + ";;" + Tr::tr("All files (*)"));
    if (!path.isEmpty())
        settings.setValue("sourceFolder", QFileInfo(path).path());
    return path;
}

QString askForTarget(QWidget *parent, const QString &title, const QString &proposal, const QString &filter)
{
    return runFileDialog(parent, title, proposal, filter, QFileDialog::AnyFile).value(0);
}

} // namespace itomaki
