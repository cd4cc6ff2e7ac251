#include "app/work/filedialogs.h"

#include "app/work/longwork.h"
#include "core/base/tr.h"

#include <QFileDialog>
#include <QFileIconProvider>
#include <QSettings>

namespace itomaki {
namespace {

/// Where the system has no dialog, Qt's own would look up the type of every file in a folder on the UI thread.
class TypesBySuffix : public QFileIconProvider
{
public:
    QString type(const QFileInfo &info) const override
    {
        return info.isFile() ? info.suffix().toUpper() : QFileIconProvider::type(info);
    }
};

/// With AnyFile, it is a dialog for saving.
QStringList runFileDialog(QWidget *parent, const QString &title, const QString &start, const QString &filter,
                          QFileDialog::FileMode mode)
{
    QStringList chosen;
    {
        TypesBySuffix types;
        QFileDialog dialog(parent, title, start, filter);
        dialog.setIconProvider(&types);
        dialog.setSupportedSchemes({"file"});
        dialog.setFileMode(mode);
        dialog.setOption(QFileDialog::ShowDirsOnly, mode == QFileDialog::Directory);
        if (mode == QFileDialog::AnyFile) {
            dialog.setAcceptMode(QFileDialog::AcceptSave);
            dialog.setDefaultSuffix(QFileInfo(start).suffix());
        }
        if (dialog.exec() == QDialog::Accepted)
            chosen = dialog.selectedFiles();
    }
    // Taking it down is a frame's work, and so is what mostly follows.
    letWindowPaint();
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
