#include "core/shipping/delivery.h"

#include "core/base/files.h"
#include "core/project/paths.h"
#include "core/safety/transaction.h"

namespace itomaki {
namespace {

bool isLink(const QFileInfo &info)
{
    return info.isSymbolicLink() || info.isJunction();
}

Error linkInTheWay(const QString &diskPath)
{
    return {Tr::tr("Cannot write %1: a link there leads to another place.").arg(QDir::toNativeSeparators(diskPath))};
}

/// Gives new paths the spelling of whatever part of them exists, listing each folder once.
class TargetSpelling
{
public:
    explicit TargetSpelling(const QString &folder) : m_top(folder) {}

    QString of(const QString &path)
    {
        QString spelt;
        for (const QString &part : path.split('/')) {
            QHash<QString, QString> &names = namesIn(spelt);
            QString &name = names[pathKey(part)];
            if (name.isEmpty())
                name = part;
            spelt += name + '/';
        }
        return spelt.chopped(1);
    }

private:
    QHash<QString, QString> &namesIn(const QString &folder)
    {
        const bool listed = m_names.contains(folder);
        QHash<QString, QString> &names = m_names[folder];
        if (!listed) {
            for (const QString &name : QDir(m_top.filePath(folder)).entryList(QDir::AllEntries | QDir::Hidden))
                names.insert(pathKey(name), name);
        }
        return names;
    }

    QDir m_top;
    QHash<QString, QHash<QString, QString>> m_names;
};

} // namespace

SourceGuard::SourceGuard(const Item &mod)
{
    if (mod.snapshot().root().isEmpty())
        return;
    m_ownFolder = mod.snapshot().diskPath(mod.folder());
    for (const File &file : mod.snapshot().files())
        m_files.insert(pathKey(QFileInfo(mod.snapshot().diskPath(file.path())).canonicalFilePath()));
    m_files.remove({});
}

bool SourceGuard::isSource(const QString &diskPath) const
{
    return m_files.contains(pathKey(QFileInfo(diskPath).canonicalFilePath()));
}

Status SourceGuard::mayWrite(const QString &diskPath) const
{
    if (isLink(QFileInfo(diskPath)))
        return linkInTheWay(diskPath);
    if (isSource(diskPath) || (!m_ownFolder.isEmpty() && staysInside(m_ownFolder, diskPath)))
        return Error{Tr::tr("Cannot write %1: the mystery itself is kept there. Choose another folder.")
                         .arg(QDir::toNativeSeparators(diskPath))};
    return {};
}

bool crossesLink(const QString &folder, const QString &path)
{
    for (QString part = path; !part.isEmpty(); part = folderOf(part)) {
        if (isLink(QFileInfo(folder + '/' + part)))
            return true;
    }
    return false;
}

Result<Delivery> planDelivery(const Item &mod, const QStringList &paths, const QString &folder,
                              const Progress &progress)
{
    QList<File> files;
    for (const QString &path : paths)
        files.append(*mod.snapshot().file(path));
    return planDelivery(mod, files, folder, progress);
}

Result<Delivery> planDelivery(const Item &mod, const QList<File> &files, const QString &folder,
                              const Progress &progress)
{
    const QDir top(QDir(folder).absolutePath());
    const SourceGuard guard(mod);
    TargetSpelling spelling(top.path());
    Delivery delivery{.folder = top.path()};
    for (const File &given : files) {
        if (const Status going = reportProgress(progress, delivery.fileCount++, files.size()); !going)
            return going.error();
        const File file = given.movedTo(spelling.of(given.path()));
        const QString target = top.filePath(file.path());
        if (crossesLink(top.path(), file.path()))
            return linkInTheWay(target);
        if (const Status allowed = guard.mayWrite(target); !allowed)
            return allowed.error();

        if (QFileInfo::exists(target)) {
            if (file.hasSameBytes(File::onDisk({}, target)))
                continue;
            delivery.replaced.append(file.path());
        }
        delivery.writes.prepend(file);
    }
    // What is new comes first and the mystery last, so that the game never finds a file before those that it needs.
    const QSet<QString> replaced(delivery.replaced.cbegin(), delivery.replaced.cend());
    std::ranges::stable_sort(delivery.writes, {}, [&](const File &file) {
        return std::pair(pathKey(file.path()) == pathKey(mod.file()), replaced.contains(file.path()));
    });
    return delivery;
}

Status deliver(const Delivery &delivery, const Progress &progress)
{
    Transaction transaction(delivery.folder);
    qint64 done = 0;
    for (const File &file : delivery.writes) {
        if (Status going = reportProgress(progress, done++, delivery.writes.size()); !going)
            return going;
        const Result<QByteArray> bytes = file.bytes();
        if (Status written = bytes ? transaction.write(file.path(), *bytes) : bytes.error(); !written)
            return written;
    }
    // A picture goes only once nothing is left that refers to it.
    QStringList removals = delivery.removals;
    std::ranges::stable_partition(removals,
                                  [](const QString &path) { return path.endsWith(".ito", Qt::CaseInsensitive); });
    for (const QString &path : std::as_const(removals))
        transaction.remove(path);
    if (Status going = reportProgress(progress, done, done); !going)
        return going;
    if (Status committed = transaction.commit(); !committed)
        return committed;

    for (const File &file : delivery.writes) {
        const QString target = QDir(delivery.folder).filePath(file.path());
        if (!file.hasSameBytes(File::onDisk({}, target)))
            return Error{Tr::tr("%1 did not arrive whole. A virus scanner or a failing disk may be the cause.")
                             .arg(QDir::toNativeSeparators(target))};
    }
    return {};
}

QString unusedFolder(const QString &parent, const QString &name)
{
    QFileInfo folder(QDir(parent), name);
    for (int number = 2; folder.exists() || isLink(folder); ++number)
        folder.setFile(QDir(parent), name + ' ' + QString::number(number));
    return folder.absoluteFilePath();
}

} // namespace itomaki
