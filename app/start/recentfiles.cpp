#include "app/start/recentfiles.h"
#include "core/base/setting.h"
#include "core/mod/paths.h"

#include <QDir>
#include <QStandardPaths>

namespace itomaki {

namespace {

const Setting<QStringList> recentPathsSetting{"recentFiles"};
const Setting<QVariantMap> recentTitlesSetting{"recentTitles"};

} // namespace

QList<RecentFile> recentFiles()
{
    const QVariantMap titles = recentTitlesSetting.get();
    QList<RecentFile> files;
    for (const QString &path : recentPathsSetting.get())
        files.append({path, titles.value(path, QFileInfo(path).fileName()).toString()});
    return files;
}

void noteRecentFile(const RecentFile &file)
{
    constexpr int most = 8;
    constexpr int longestTitle = 100;
    QList<RecentFile> files = recentFiles();
    // One that has gone from the same folder was renamed. Any other may be on a drive that comes back.
    files.removeIf([&file](const RecentFile &other) {
        return other.path == file.path
            || (folderOf(other.path) == folderOf(file.path) && !QFileInfo::exists(other.path));
    });
    files.prepend(file);
    QStringList paths;
    QVariantMap titles;
    for (const RecentFile &recent : files.mid(0, most)) {
        paths.append(recent.path);
        titles.insert(recent.path, recent.title.left(longestTitle));
    }
    recentPathsSetting.set(paths);
    recentTitlesSetting.set(titles);
}

void clearRecentFiles()
{
    recentPathsSetting.reset();
    recentTitlesSetting.reset();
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
