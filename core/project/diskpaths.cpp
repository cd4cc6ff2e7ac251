#include "core/project/diskpaths.h"

#include "core/project/snapshot.h"

#include <QCache>
#include <QDateTime>
#include <QDir>
#include <QMutex>

namespace itomaki {
namespace {

struct Listing
{
    QDateTime modified;
    QMultiHash<QString, QString> names; ///< By pathKey().
};

/// Whether another change to the folder would get another time. Some drives count in steps of two seconds.
bool isSettled(const QDateTime &modified)
{
    return std::abs(modified.msecsTo(QDateTime::currentDateTimeUtc())) > (modified.time().msec() == 0 ? 2500 : 50);
}

/// A broken reference is looked for again and again, perhaps among thousands of other files. So a listing is kept for
/// as long as its folder keeps its time.
QMultiHash<QString, QString> namesIn(const QString &folder)
{
    constexpr int mostNames = 100'000;
    static QMutex mutex;
    static QCache<QString, Listing> listings(mostNames);

    Listing listing{QFileInfo(folder).lastModified().toUTC()};
    if (!listing.modified.isValid())
        return {};
    QMutexLocker locker(&mutex);
    if (const Listing *known = listings.object(folder); known && known->modified == listing.modified)
        return known->names;
    locker.unlock();

    const bool mayKeep = isSettled(listing.modified);
    for (const QString &name :
         QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot, QDir::Unsorted))
        listing.names.insert(pathKey(name), name);
    locker.relock();
    if (mayKeep)
        listings.insert(folder, new Listing(listing), listing.names.size() + 1);
    return listing.names;
}

/// The exact one first.
QStringList spellings(const QString &root, const QString &prefix, const QString &name)
{
    QStringList paths = namesIn(root + '/' + prefix).values(pathKey(name));
    // On some drives, files come and go without a change to their folder's time.
    paths.removeIf([&](const QString &found) {
        const QFileInfo info(root + '/' + prefix + found);
        return !info.exists() && !info.isSymLink();
    });
    if (paths.isEmpty() && !name.isEmpty() && !name.endsWith('.') && QFileInfo::exists(root + '/' + prefix + name))
        paths.append(name);
    std::ranges::stable_partition(paths, [&name](const QString &found) { return found == name; });
    for (QString &path : paths)
        path.prepend(prefix);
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
