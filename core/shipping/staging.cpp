#include "core/shipping/staging.h"

#include "core/base/tr.h"
#include "core/project/paths.h"

#include <QUuid>

namespace itomaki {

Staging::Staging(const QString &folder) : m_folder(QDir(folder).absolutePath()) {}

Staging::~Staging()
{
    if (!m_work.isEmpty())
        QDir(m_work).removeRecursively();
    // Only those that stayed empty go.
    while (!m_madeFolders.isEmpty())
        m_folder.rmdir(m_madeFolders.takeLast());
}

Status Staging::write(const QString &path, const QByteArray &bytes)
{
    if (Status begun = begin(); !begun)
        return begun;
    if (m_writes.isEmpty() || m_writes.last() != path)
        m_writes.append(path);
    QFile file(waitingPath(m_writes.size() - 1));
    if (!file.open(QIODevice::Append) || file.write(bytes) != bytes.size() || !file.flush())
        return cannotChange(path, file.errorString());
    return {};
}

Status Staging::commit()
{
    if (m_writes.isEmpty() && m_removals.isEmpty())
        return {};
    const Status swapped = swapFiles();
    if (swapped) {
        for (const QString &path : std::as_const(m_removals)) {
            for (QString folder = folderOf(path); !folder.isEmpty() && m_folder.rmdir(folder);)
                folder = folderOf(folder);
        }
        return {};
    }

    bool restored = true;
    for (auto done = m_moves.crbegin(); done != m_moves.crend(); ++done)
        restored = QFile::rename(done->second, done->first) && restored;
    if (restored)
        return swapped;
    // Forgetting the folder keeps it, with the only copies of the old files.
    const QString kept = QDir::toNativeSeparators(std::exchange(m_work, {}));
    return Error{swapped.message() + '\n' + Tr::tr("Old files that could not be put back are in %1.").arg(kept)};
}

Status Staging::begin()
{
    if (!m_work.isEmpty())
        return {};
    // Not a QTemporaryDir, whose owner-only permissions the files would take along on Windows.
    const QString work = m_folder.filePath(".itomaki-" + QUuid::createUuid().toString(QUuid::Id128).left(8));
    if (!makeFolder(m_folder.path()) || !m_folder.mkdir(work))
        return Error{Tr::tr("Cannot write in %1: the folder is protected, or its disk is read-only or full. "
                            "Give your account permission to change that folder, or use another one.")
                         .arg(QDir::toNativeSeparators(m_folder.path()))};
    m_work = work;
    return {};
}

Status Staging::swapFiles()
{
    if (Status begun = begin(); !begun)
        return begun;
    for (const QString &path : std::as_const(m_removals)) {
        if (Status gone = setAside(path); !gone)
            return gone;
    }
    for (qsizetype index = 0; index < m_writes.size(); ++index) {
        const QString &path = m_writes.at(index);
        const QString target = m_folder.filePath(path);
        if (!makeFolder(QFileInfo(target).path()))
            return cannotChange(path, Tr::tr("its folder cannot be created."));
        if (Status gone = setAside(path); !gone)
            return gone;
        if (Status placed = move(waitingPath(index), target, path); !placed)
            return placed;
    }
    return {};
}

bool Staging::makeFolder(const QString &folder)
{
    QStringList missing;
    for (QFileInfo info(folder); !info.exists() && info.path() != info.filePath(); info.setFile(info.path()))
        missing.prepend(info.filePath());
    m_madeFolders += missing;
    return m_folder.mkpath(folder);
}

Status Staging::move(const QString &from, const QString &to, const QString &path)
{
    QFile file(from);
    if (!file.rename(to))
        return cannotChange(path, Tr::tr("it is protected, or open in another program (%1).").arg(file.errorString()));
    m_moves.append({from, to});
    return {};
}

Status Staging::setAside(const QString &path)
{
    const QFileInfo old(m_folder.filePath(path));
    if (old.isDir())
        return cannotChange(path, Tr::tr("a folder of that name is in the way."));
    return old.exists() ? move(old.filePath(), m_work + "/old-" + QString::number(m_moves.size()), path) : Status();
}

QString Staging::waitingPath(qsizetype index) const
{
    return m_work + "/new-" + QString::number(index);
}

Error Staging::cannotChange(const QString &path, const QString &cause) const
{
    return {Tr::tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(m_folder.filePath(path)), cause)};
}

} // namespace itomaki
