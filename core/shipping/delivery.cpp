#include "core/shipping/delivery.h"

#include "core/base/files.h"
#include "core/mod/paths.h"
#include "core/safety/transaction.h"
#include "core/schema/schema.h"

#include <QScopeGuard>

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

Status stageDelivery(Transaction &transaction, const Delivery &delivery, const std::function<Status()> &beforeEach)
{
    for (const File &file : delivery.writes) {
        if (Status going = beforeEach(); !going)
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
    return ok();
}

Status checkArrival(const Delivery &delivery)
{
    for (const File &file : delivery.writes) {
        const QString target = QDir(delivery.folder).filePath(file.path());
        if (!file.hasSameBytes(File::onDisk({}, target)))
            return Error{Tr::tr("%1 did not arrive whole. A virus scanner or a failing disk may be the cause.")
                             .arg(QDir::toNativeSeparators(target))};
    }
    return ok();
}

} // namespace

SourceGuard::SourceGuard(const Item &mod)
{
    if (mod.snapshot().root().isEmpty())
        return;
    for (const QString &folder : mod.isPack() ? QStringList(kindFolders.begin(), kindFolders.end()) : mod.folders())
        m_ownFolders.append(mod.snapshot().diskPath(folder));
    for (const File &file : mod.snapshot().files()) {
        if (const QString real = QFileInfo(mod.snapshot().diskPath(file.path())).canonicalFilePath(); !real.isEmpty())
            m_foldersOfName.insert(pathKey(nameOf(real)), folderOf(real) + '/');
    }
}

bool SourceGuard::isSource(const QString &diskPath) const
{
    // By folder and name, since a hard link elsewhere can be replaced without harm to the mod.
    const QString real = QFileInfo(diskPath).canonicalFilePath();
    return std::ranges::any_of(m_foldersOfName.values(pathKey(nameOf(real))),
                               [&real](const QString &folder) { return isSameOnDisk(folder, folderOf(real) + '/'); });
}

Status SourceGuard::mayWrite(const QString &diskPath) const
{
    if (isLink(QFileInfo(diskPath)))
        return linkInTheWay(diskPath);
    if (isSource(diskPath)
        || std::ranges::any_of(m_ownFolders, [&](const QString &own) { return staysInside(own, diskPath); }))
        return Error{Tr::tr("Cannot write %1: the mod itself is kept there. Choose another folder.")
                         .arg(QDir::toNativeSeparators(diskPath))};
    return ok();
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
    // What is new comes first and the items last, so that the game never finds a file before those that it needs.
    const QSet<QString> replaced(delivery.replaced.cbegin(), delivery.replaced.cend());
    std::ranges::stable_sort(delivery.writes, {}, [&](const File &file) {
        return std::pair(file.isIto() && !file.path().contains('/'), replaced.contains(file.path()));
    });
    return delivery;
}

Status deliver(const Delivery &delivery, const Progress &progress)
{
    return deliverTogether({delivery}, progress);
}

Status deliverTogether(const QList<Delivery> &deliveries, const Progress &progress)
{
    qint64 done = 0;
    qint64 total = 0;
    for (const Delivery &delivery : deliveries)
        total += delivery.writes.size();

    std::vector<std::unique_ptr<Transaction>> owned;
    // Backwards, since the first may have made a folder that the others lie in.
    const auto clear = qScopeGuard([&owned] {
        while (!owned.empty())
            owned.pop_back();
    });
    QList<Transaction *> transactions;
    for (const Delivery &delivery : deliveries) {
        transactions.append(owned.emplace_back(std::make_unique<Transaction>(delivery.folder)).get());
        if (Status staged = stageDelivery(*transactions.last(), delivery,
                                          [&] { return reportProgress(phaseOf(progress, 0, 2), done++, total); });
            !staged)
            return staged;
    }
    Status status = reportProgress(phaseOf(progress, 0, 2), total, total);
    if (status)
        status = Transaction::commitTogether(transactions, {}, phaseOf(progress, 1, 2));
    for (const Delivery &delivery : deliveries)
        status = status ? checkArrival(delivery) : status;
    return status;
}

QString unusedFolder(const QString &parent, const QString &name)
{
    QFileInfo folder(QDir(parent), name);
    for (int number = 2; folder.exists() || isLink(folder); ++number)
        folder.setFile(QDir(parent), name + ' ' + QString::number(number));
    return folder.absoluteFilePath();
}

} // namespace itomaki
