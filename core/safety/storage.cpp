#include "core/safety/storage.h"

#include "core/mod/snapshot.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace itomaki {

QString storageFolder(const QString &name)
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + '/' + name;
}

QString digestOf(const QByteArray &bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

QString storageKey(const QString &path)
{
    return digestOf(pathKey(path).toUtf8()).left(16);
}

QString folderKey(const QString &folder)
{
    const QString real = QDir(folder).canonicalPath();
    return storageKey(real.isEmpty() ? QDir::cleanPath(folder) : real);
}

QString uniqueName()
{
    return QUuid::createUuid().toString(QUuid::Id128);
}

std::unique_ptr<QLockFile> takeLock(const QString &path)
{
    QDir().mkpath(QFileInfo(path).path());
    auto lock = std::make_unique<QLockFile>(path);
    // A lock lasts as long as its process, however old it gets.
    lock->setStaleLockTime(0);
    return lock->tryLock(0) ? std::move(lock) : nullptr;
}

} // namespace itomaki
