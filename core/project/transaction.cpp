#include "core/project/transaction.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/project/paths.h"

#include <QDateTime>
#include <QDir>
#include <QUuid>

#include <filesystem>
#include <functional>
#include <set>

namespace itomaki {
namespace {

constexpr QLatin1String stagingPrefix(".itomaki-saving-");

/// A link inside the mod stays a link, and the file behind it is replaced.
QString behindLinks(const QString &diskPath)
{
    const QFileInfo info(diskPath);
    return info.isSymbolicLink() && info.exists() ? info.canonicalFilePath() : diskPath;
}

/// QFile::rename() cannot replace a file, and deleting it first would leave a moment with none.
Status replaceAtOnce(const QString &staged, const QString &target)
{
    std::error_code error;
    std::filesystem::rename(staged.toStdU16String(), target.toStdU16String(), error);
    if (!error)
        return {};
    return Error{Tr::tr("Cannot replace %1, which may be open in another program: %2")
                     .arg(QDir::toNativeSeparators(target), QString::fromLocal8Bit(error.message().c_str()))};
}

/// Renames a file or folder. Wine, for one, reports a change of letter case alone as done without making it.
Status renameExactly(const QString &from, const QString &to)
{
    const auto move = [&from](const QString &source, const QString &target) -> Status {
        if (QFile file(source); !file.rename(target))
            return Error{Tr::tr("Cannot rename %1: %2").arg(QDir::toNativeSeparators(from), file.errorString())};
        return {};
    };
    if (Status moved = move(from, to); !moved)
        return moved;
    const QStringList names = QDir(folderOf(to)).entryList(QDir::AllEntries | QDir::Hidden, QDir::Unsorted);
    if (names.contains(nameOf(to)))
        return {};
    const QString detour = to + ".renaming";
    if (Status away = move(to, detour); !away)
        return away;
    return move(detour, to);
}

/// Removes what a save that was killed left behind. Younger files may belong to one that is under way.
void sweepStagingFiles(const QString &folder)
{
    const QDateTime longAgo = QDateTime::currentDateTimeUtc().addSecs(-60);
    for (const QFileInfo &entry : QDir(folder).entryInfoList({stagingPrefix + '*'}, QDir::Files | QDir::Hidden)) {
        if (entry.lastModified() < longAgo)
            QFile::remove(entry.filePath());
    }
}

class Transaction
{
public:
    explicit Transaction(const Snapshot &result) : m_result(result) {}
    Q_DISABLE_COPY_MOVE(Transaction)

    ~Transaction()
    {
        for (const QString &staged : std::as_const(m_staged))
            QFile::remove(staged);
        // Children sort after their parents, and only an empty folder can be removed.
        for (auto folder = m_spareFolders.rbegin(); folder != m_spareFolders.rend(); ++folder)
            QDir().rmdir(*folder);
    }

    Status stage(const Change &change)
    {
        if (!change.after)
            return {};
        const Result<QByteArray> bytes = change.after->bytes();
        if (!bytes)
            return bytes.error();
        const QString target = behindLinks(m_result.diskPath(change.path()));
        const QString folder = QFileInfo(target).path();
        prepareFolder(folder);
        const QString staged = folder + '/' + stagingPrefix + QUuid::createUuid().toString(QUuid::Id128).left(12);
        // The author knows the file by its own name.
        if (const Status written = writeFile(staged, *bytes); !written)
            return Error{written.message().replace(nameOf(staged), nameOf(target))};
        m_staged.insert(change.path(), staged);
        if (change.before)
            QFile::setPermissions(staged, QFile::permissions(m_result.diskPath(change.before->path())));
        return {};
    }

    Status commit(const Change &change)
    {
        const QString target = m_result.diskPath(change.path());
        if (!change.after) {
            if (QFile file(target); !file.remove())
                return Error{Tr::tr("Cannot delete %1: %2").arg(QDir::toNativeSeparators(target), file.errorString())};
            noteVacated(change.path());
        } else {
            if (change.before && change.before->path() != change.path()) {
                if (Status respelt = respell(change.before->path(), change.path()); !respelt)
                    return respelt;
            }
            if (Status replaced = replaceAtOnce(m_staged.value(change.path()), behindLinks(target)); !replaced)
                return replaced;
            m_staged.remove(change.path());
        }
        m_takeBack.append([change, target] {
            if (!change.before)
                return QFile::remove(target);
            const Result<QByteArray> old = change.before->bytes();
            return old && writeFile(target, *old);
        });
        return {};
    }

    /// Stops at the first step that cannot be taken back, since those before it are safe together.
    void rollBack()
    {
        while (!m_takeBack.isEmpty() && m_takeBack.last()())
            m_takeBack.removeLast();
    }

    /// Where letter case is ignored, a folder keeps its old spelling until it is renamed itself.
    void respellFolders()
    {
        for (const auto &[from, to] : m_respeltFolders) {
            const auto isInside = [prefix = from + '/'](const File &file) { return file.path().startsWith(prefix); };
            const QDir parent(m_result.diskPath(folderOf(to)));
            if (!parent.entryList(QDir::Dirs).contains(nameOf(to)) && std::ranges::none_of(m_result.files(), isInside))
                std::ignore = renameExactly(parent.filePath(nameOf(from)), parent.filePath(nameOf(to)));
        }
    }

private:
    void prepareFolder(const QString &folder)
    {
        if (!m_preparedFolders.insert(folder).second)
            return;
        sweepStagingFiles(folder);
        for (QString missing = folder; !missing.isEmpty() && !QFileInfo::exists(missing); missing = folderOf(missing))
            m_spareFolders.insert(missing);
    }

    void noteVacated(const QString &path)
    {
        for (QString folder = folderOf(path); !folder.isEmpty(); folder = folderOf(folder))
            m_spareFolders.insert(m_result.diskPath(folder));
    }

    /// The two paths may be one file, so writing the new and deleting the old would lose it.
    Status respell(const QString &from, const QString &to)
    {
        const QString oldPath = m_result.diskPath(from);
        const QString newPath = m_result.diskPath(to);
        if (Status renamed = renameExactly(oldPath, newPath); !renamed)
            return renamed;
        m_takeBack.append([oldPath, newPath] { return bool(renameExactly(newPath, oldPath)); });
        noteVacated(from);
        for (QString old = folderOf(from), now = folderOf(to); old != now; old = folderOf(old), now = folderOf(now))
            m_respeltFolders.insert({old, now});
        return {};
    }

    const Snapshot &m_result;
    QHash<QString, QString> m_staged;
    QList<std::function<bool()>> m_takeBack;
    std::set<QString> m_preparedFolders;
    std::set<QString> m_spareFolders;
    std::set<std::pair<QString, QString>> m_respeltFolders;
};

} // namespace

Status commitChanges(const Snapshot &result, const QList<Change> &changes)
{
    Transaction transaction(result);
    for (const Change &change : changes) {
        if (Status staged = transaction.stage(change); !staged)
            return staged;
    }
    for (const Change &change : changes) {
        if (Status committed = transaction.commit(change); !committed) {
            transaction.rollBack();
            return committed;
        }
    }
    transaction.respellFolders();
    return {};
}

bool isStagingFile(const QString &path)
{
    return nameOf(path).startsWith(stagingPrefix);
}

} // namespace itomaki
