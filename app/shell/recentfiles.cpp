#include "app/shell/recentfiles.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace itomaki {

QList<RecentFile> recentFiles()
{
    const QSettings settings;
    const QVariantMap titles = settings.value("recentTitles").toMap();
    QList<RecentFile> files;
    for (const QString &path : settings.value("recentFiles").toStringList())
        files.append({path, titles.value(path, QFileInfo(path).fileName()).toString()});
    return files;
}

void noteRecentFile(const RecentFile &file)
{
    constexpr int most = 8;
    constexpr int longestTitle = 100;
    QList<RecentFile> files = recentFiles();
    files.removeIf([&file](const RecentFile &other) { return other.path == file.path; });
    files.prepend(file);
    QStringList paths;
    QVariantMap titles;
    for (const RecentFile &recent : files.mid(0, most)) {
        paths.append(recent.path);
        titles.insert(recent.path, recent.title.left(longestTitle));
    }
    QSettings settings;
    if (settings.value("recentFiles").toStringList() != paths || settings.value("recentTitles") != titles) {
        settings.setValue("recentFiles", paths);
        settings.setValue("recentTitles", titles);
    }
}

void clearRecentFiles()
{
    QSettings().remove("recentTitles");
    QSettings().remove("recentFiles");
}

QString usualFolder()
{
    for (const QString &folder : {QFileInfo(recentFiles().value(0).path).path(),
                                  QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)}) {
        if (QDir::isAbsolutePath(folder) && QFileInfo::exists(folder))
            return folder;
    }
    return QDir::homePath();
}

} // namespace itomaki
