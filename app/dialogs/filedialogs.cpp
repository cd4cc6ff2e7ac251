#include "app/dialogs/filedialogs.h"

#include "core/base/setting.h"
#include "core/base/tr.h"

#include <QFileDialog>

namespace itomaki {

QString askForFile(QWidget *parent, const QString &title, const QString &start, const QString &filter)
{
    return QFileDialog::getOpenFileName(parent, title, start, filter);
}

QStringList askForFiles(QWidget *parent, const QString &title, const QString &start, const QString &filter)
{
    return QFileDialog::getOpenFileNames(parent, title, start, filter);
}

QString askForFolder(QWidget *parent, const QString &title, const QString &start)
{
    return QFileDialog::getExistingDirectory(parent, title, start);
}

QString askForSource(QWidget *parent, const QString &title, const QString &filter)
{
    const Setting<QString> sourceFolder("sourceFolder", QDir::homePath());
    const QString path = askForFile(parent, title, sourceFolder.get(), filter + ";;" + Tr::tr("All files (*)"));
    if (!path.isEmpty())
        sourceFolder.set(QFileInfo(path).path());
    return path;
}

QString askForTarget(QWidget *parent, const QString &title, const QString &proposal, const QString &filter)
{
    QFileDialog dialog(parent, title, proposal, filter);
    dialog.setSupportedSchemes({"file"});
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(proposal).suffix());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&dialog](const QString &chosen) { dialog.setDefaultSuffix(chosen.section('.', -1).chopped(1)); });
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace itomaki
