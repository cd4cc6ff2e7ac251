#include "core/safety/transaction.h"

#include "core/base/files.h"
#include "core/base/nativefiles.h"
#include "core/base/tr.h"
#include "core/safety/storage.h"

#include <QDateTime>
#include <QRegularExpression>

namespace itomaki {
namespace {

constexpr QLatin1String lockSuffix(".lock");

/// Renames a file or folder. Wine, for one, reports a change of letter case alone as done without making it.
Status renameExactly(const QString &from, const QString &to)
{
    const auto move = [&from](const QString &source, const QString &target) -> Status {
        if (QFile file(source); !file.rename(target))
            return Error{Tr::tr("Cannot rename %1: %2").arg(QDir::toNativeSeparators(from), file.errorString())};
        return ok();
    };
    if (Status moved = move(from, to); !moved)
        return moved;
    if (QDir(folderOf(to)).entryList(QDir::AllEntries | QDir::Hidden, QDir::Unsorted).contains(nameOf(to)))
        return ok();
    const QString detour = to + ".renaming";
    if (Status away = move(to, detour); !away)
        return away;
    return move(detour, to);
}

/// The author knows a file by its own name, not by the temporary one.
Status naming(const Status &status, const QString &temporary, const QString &target)
{
    if (status)
        return ok();
    return Error{status.message().replace(QDir::toNativeSeparators(temporary), QDir::toNativeSeparators(target))};
}

/// A file called `old-` has no version yet, so the folder stays unless one can be kept.
void removeWorkFolder(const QString &work, bool rescue)
{
    for (const QFileInfo &entry : QDir(work).entryInfoList(QDir::Files | QDir::Hidden | QDir::System)) {
        const File file = File::onDisk(nameOf(work) + '/' + entry.fileName(), entry.filePath());
        // Windows deletes no file that is read-only.
        if (!entry.isSymLink() && !entry.isWritable())
            QFile::setPermissions(entry.filePath(), entry.permissions() | QFile::WriteOwner);
        if (!rescue || !entry.fileName().startsWith("old-") || keepVersion(folderOf(work), file))
            std::ignore = removeFile(entry.filePath());
    }
    QDir().rmdir(work);
}

} // namespace

Transaction::Transaction(const QString &folder) : m_folder(QDir(folder).absolutePath())
{
    m_sweptFolders.insert(m_folder.path());
    sweep(m_folder.path());
}

Transaction::~Transaction()
{
    if (!m_work.isEmpty())
        removeWorkFolder(m_work, !m_takeBack.isEmpty());
    m_lock.reset();
    // Children sort after their parents, and only an empty folder can be removed.
    for (auto folder = m_spareFolders.rbegin(); folder != m_spareFolders.rend(); ++folder)
        QDir().rmdir(*folder);
}

Status Transaction::write(const QString &path, const QByteArray &bytes, const QString &oldSpelling)
{
    m_operations.append({path, oldSpelling == path ? QString() : oldSpelling});
    return stage(bytes, writeFile);
}

Status Transaction::append(const QString &path, const QByteArray &bytes)
{
    if (m_operations.isEmpty() || m_operations.last().path != path)
        m_operations.append({path});
    return stage(bytes, appendToFile);
}

Status Transaction::commit(const WithoutVersion &mayGoOn, const Progress &progress)
{
    return commitTogether({this}, mayGoOn, progress);
}

Status Transaction::commitTogether(const QList<Transaction *> &transactions, const WithoutVersion &mayGoOn,
                                   const Progress &progress)
{
    Status status = ok();
    for (Transaction *transaction : transactions)
        status = status ? transaction->setAsideOldFiles(mayGoOn, progress) : status;
    for (Transaction *transaction : transactions)
        status = status ? transaction->carryOutOperations() : status;
    if (status) {
        for (Transaction *transaction : transactions) {
            transaction->m_takeBack.clear();
            transaction->respellFolders();
        }
        return ok();
    }
    // Stops at the first operation that cannot be taken back, since those before it are safe together.
    if (std::all_of(transactions.rbegin(), transactions.rend(), std::mem_fn(&Transaction::takeBack)))
        return status;
    return Error{status.message() + '\n'
                 + Tr::tr("Some files could not be put back. Their old contents are under File > History > Earlier "
                          "Versions of Files.")};
}

Status Transaction::setAsideOldFiles(const WithoutVersion &mayGoOn, const Progress &progress)
{
    Status status = m_operations.isEmpty() ? ok() : begin();
    for (qsizetype index = 0; status && index < m_operations.size(); ++index) {
        status = reportProgress(progress, index, m_operations.size());
        if (status)
            status = setAsideOldFile(index, mayGoOn);
    }
    return status;
}

Status Transaction::carryOutOperations()
{
    Status status = ok();
    for (qsizetype index = 0; status && index < m_operations.size(); ++index)
        status = take(index);
    return status;
}

bool Transaction::takeBack()
{
    while (!m_takeBack.isEmpty() && m_takeBack.last()())
        m_takeBack.removeLast();
    return m_takeBack.isEmpty();
}

void Transaction::sweep(const QString &folder)
{
    // A lone file has no lock, and a young one may belong to a save that is under way.
    const QDateTime longAgo = QDateTime::currentDateTimeUtc().addSecs(-60);
    for (const QFileInfo &entry :
         QDir(folder).entryInfoList({".itomaki-*"}, QDir::AllEntries | QDir::Hidden | QDir::NoSymLinks)) {
        if (!isTemporary(entry.fileName()))
            continue;
        if (entry.fileName().endsWith(lockSuffix))
            takeLock(entry.filePath());
        else if (!entry.isDir() && entry.lastModified() < longAgo)
            QFile::remove(entry.filePath());
        else if (const auto lock = entry.isDir() ? takeLock(entry.filePath() + lockSuffix) : nullptr)
            removeWorkFolder(entry.filePath(), true);
    }
}

Status Transaction::begin()
{
    if (!m_work.isEmpty())
        return ok();
    // Not a QTemporaryDir, whose owner-only permissions the files would take along on Windows.
    const QString work = m_folder.filePath(".itomaki-saving-" + uniqueName().left(12));
    if (makeFolder(m_folder.path()))
        m_lock = takeLock(work + lockSuffix);
    if (!m_folder.mkdir(work))
        return Error{Tr::tr("Cannot write in %1: the folder is protected, or its disk is read-only or full. "
                            "Give your account permission to change that folder, or use another one.")
                         .arg(QDir::toNativeSeparators(m_folder.path()))};
    hideOnWindows(work);
    hideOnWindows(work + lockSuffix);
    m_work = work;
    return ok();
}

Status Transaction::stage(const QByteArray &bytes, Status (*writer)(const QString &, const QByteArray &))
{
    if (Status begun = begin(); !begun)
        return begun;
    const QString staged = workPath("new", m_operations.size() - 1);
    return naming(writer(staged, bytes), staged, m_folder.filePath(m_operations.last().path));
}

Status Transaction::setAsideOldFile(qsizetype index, const WithoutVersion &mayGoOn)
{
    Operation &operation = m_operations[index];
    const QString &path = operation.oldSpelling.isEmpty() ? operation.path : operation.oldSpelling;
    const QString diskPath = m_folder.filePath(path);
    if (!QFileInfo(diskPath).isFile())
        return ok();

    const File old = File::onDisk(path, diskPath);
    if (Status read = old.pin(); !read)
        return read;
    if (const Status kept = m_keepsVersions ? keepVersion(m_folder.path(), old) : ok(); !kept) {
        if (!mayGoOn || !mayGoOn(kept.error()))
            return kept;
        m_keepsVersions = false;
    }
    operation.backup = workPath(m_keepsVersions ? QString("kept") : QString("old"), index);
    if (operation.removes)
        return ok();

    // A copy, since moving the old file away would leave a moment with none.
    const Status copied = writeFile(operation.backup, *old.bytes());
    for (const QString &file : {operation.backup, workPath("new", index)})
        QFile::setPermissions(file, QFile::permissions(diskPath));
    return naming(copied, operation.backup, diskPath);
}

Status Transaction::take(qsizetype index)
{
    const Operation &operation = m_operations.at(index);
    const auto cannotWrite = [&](const QString &cause) {
        return Error{
            Tr::tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(m_folder.filePath(operation.path)), cause)};
    };
    if (QFileInfo(m_folder.filePath(operation.path)).isDir())
        return cannotWrite(Tr::tr("a folder of that name is in the way."));
    if (operation.removes && operation.backup.isEmpty())
        return ok();
    if (!makeFolder(folderOf(m_folder.filePath(operation.path))))
        return cannotWrite(Tr::tr("its folder cannot be created."));
    if (Status respelt = operation.oldSpelling.isEmpty() ? ok() : respell(operation.oldSpelling, operation.path);
        !respelt)
        return respelt;

    const QString target = operation.removes ? m_folder.filePath(operation.path) : targetOf(operation.path);
    const Status moved =
        operation.removes ? moveOver(target, operation.backup) : moveOver(workPath("new", index), target);
    if (!moved)
        return operation.removes ? naming(moved, operation.backup, target) : moved;
    if (operation.removes)
        noteVacated(operation.path);
    m_takeBack.append([backup = operation.backup, target] {
        return bool(backup.isEmpty() ? removeFile(target) : moveOver(backup, target));
    });
    return ok();
}

// The two paths may be one file, so writing the new and deleting the old would lose it.
Status Transaction::respell(const QString &from, const QString &to)
{
    const QString oldPath = m_folder.filePath(from);
    const QString newPath = m_folder.filePath(to);
    if (Status renamed = renameExactly(oldPath, newPath); !renamed)
        return renamed;
    m_takeBack.append([oldPath, newPath] { return bool(renameExactly(newPath, oldPath)); });
    noteVacated(from);
    for (QString old = folderOf(from), now = folderOf(to); old != now; old = folderOf(old), now = folderOf(now))
        m_respeltFolders.insert({old, now});
    return ok();
}

// Where letter case is ignored, a folder keeps its old spelling until it is renamed itself.
void Transaction::respellFolders()
{
    for (const auto &[from, to] : m_respeltFolders) {
        const QDir parent(m_folder.filePath(folderOf(to)));
        if (!parent.entryList(QDir::Dirs).contains(nameOf(to)))
            std::ignore = renameExactly(parent.filePath(nameOf(from)), parent.filePath(nameOf(to)));
    }
}

bool Transaction::makeFolder(const QString &folder)
{
    if (m_sweptFolders.insert(folder).second)
        sweep(folder);
    for (QString missing = folder; !missing.isEmpty() && !QFileInfo::exists(missing); missing = folderOf(missing))
        m_spareFolders.insert(missing);
    return m_folder.mkpath(folder);
}

void Transaction::noteVacated(const QString &path)
{
    for (QString folder = folderOf(path); !folder.isEmpty(); folder = folderOf(folder))
        m_spareFolders.insert(m_folder.filePath(folder));
}

QString Transaction::workPath(const QString &kind, qsizetype index) const
{
    return m_work + '/' + kind + '-' + QString::number(index);
}

// A link stays a link, and the file behind it is replaced.
QString Transaction::targetOf(const QString &path) const
{
    const QFileInfo info(m_folder.filePath(path));
    return info.isSymbolicLink() && info.exists() ? info.canonicalFilePath() : info.filePath();
}

bool isTemporary(const QString &path)
{
    static const QRegularExpression temporary(R"((^|/)\.itomaki-(saving-[^/]+|[0-9a-f]{8}(\.lock)?)(/|$))");
    return path.contains(temporary);
}

} // namespace itomaki
