#include "app/shell/recentfiles.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace itomaki {

QStringList recentFiles()
{
    return QSettings().value("recentFiles").toStringList();
}

void noteRecentFile(const QString &path)
{
    constexpr int most = 8;
    QStringList files = recentFiles();
    if (files.value(0) == path)
        return;
    files.removeAll(path);
    files.prepend(path);
    QSettings().setValue("recentFiles", files.mid(0, most));
}

void clearRecentFiles()
{
    QSettings().remove("recentFiles");
}

QString usualFolder()
{
    for (const QString &folder : {QFileInfo(recentFiles().value(0)).path(),
                                  QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)}) {
        if (QDir::isAbsolutePath(folder) && QFileInfo::exists(folder))
            return folder;
    }
    return QDir::homePath();
}

} // namespace itomaki
