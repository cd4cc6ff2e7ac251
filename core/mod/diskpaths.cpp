#include "core/mod/diskpaths.h"

#include "core/mod/snapshot.h"

#include <QDir>
#include <QDirIterator>

namespace itomaki {
namespace {

/// The paths in one folder that the name could mean, the exact one first.
QStringList spellings(const QString &root, const QString &prefix, const QString &name)
{
    const QString key = pathKey(name);
    QStringList paths;
    for (QDirIterator entries(root + '/' + prefix,
                              QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
         entries.hasNext();) {
        if (const QString found = entries.nextFileInfo().fileName(); pathKey(found) == key)
            paths.insert(found == name ? 0 : paths.size(), prefix + found);
    }
    if (paths.isEmpty() && !name.isEmpty() && !name.endsWith('.') && QFileInfo::exists(root + '/' + prefix + name))
        paths.append(prefix + name);
    return paths;
}

QStringList spellingsBelow(const QString &root, QStringList found, const QString &path)
{
    for (const QString &part : path.split('/').mid(1)) {
        for (const QString &folder : std::exchange(found, {}))
            found += spellings(root, folder + '/', part);
    }
    return found;
}

} // namespace

QString findOnDisk(const QString &root, const QString &path)
{
    // The root is not listed without need: with hundreds of mysteries in it, that would be most of the work.
    const QString top = path.section('/', 0, 0);
    const QStringList found = QFileInfo::exists(root + '/' + top) ? spellingsBelow(root, {top}, path) : QStringList();
#ifdef Q_OS_WIN
    return found.value(0);
#else
    // Where letter case counts, several folders can stand for one.
    return found.isEmpty() ? spellingsBelow(root, spellings(root, {}, top), path).value(0) : found.first();
#endif
}

} // namespace itomaki
