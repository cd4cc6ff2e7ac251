#include "core/base/files.h"

#include "core/base/limits.h"
#include "core/base/nativefiles.h"
#include "core/base/tr.h"

#include <QDir>
#include <QFileInfo>
#include <QOperatingSystemVersion>
#include <QSaveFile>
#include <QThread>

#include <atomic>
#include <filesystem>

namespace itomaki {
namespace {

/// Qt's canonical paths leave Windows' junctions in place.
QString withoutJunctions(const QString &path)
{
    const QFileInfo info(path);
    if (info.path() == path)
        return path;
    return info.isJunction() ? info.junctionTarget() : QDir(withoutJunctions(info.path())).filePath(info.fileName());
}

/// The path with the links of its existing part followed; empty behind a broken link.
QString realPath(const QString &path)
{
    QFileInfo existing(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    QString rest;
    while (!existing.exists()) {
        if (existing.isSymLink() || existing.path() == existing.filePath())
            return {};
        rest.prepend('/' + existing.fileName());
        existing.setFile(existing.path());
    }
    return QDir::cleanPath(withoutJunctions(existing.canonicalFilePath()) + rest);
}

using Faults = std::function<DiskFault(const QString &)>;

// A test may inject other faults while a worker reads the disk.
std::atomic<std::shared_ptr<Faults>> injectedFaults;

DiskFault injectedFault(const QString &path)
{
    const std::shared_ptr<Faults> faults = injectedFaults;
    return faults ? (*faults)(path) : DiskFault::None;
}

/// `attempt` returns the cause of its failure, or nothing. So does this.
QString withRetries(const QString &path, const std::function<QString()> &attempt)
{
    constexpr int longestWait = 256;
    const bool locksFiles = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;
    for (int wait = 8;; wait *= 2) {
        const DiskFault fault = injectedFault(path);
        const QString cause = fault == DiskFault::None ? attempt() : qt_error_string(EIO);
        const bool mayPass = fault == DiskFault::None ? locksFiles : fault == DiskFault::Busy;
        if (cause.isEmpty() || !mayPass || wait > longestWait)
            return cause;
        QThread::msleep(wait);
    }
}

QString causeUnless(bool done, const QFileDevice &file)
{
    return done ? QString() : file.errorString();
}

/// A disk that fills up cuts a write short without a word, and names the cause only on the next.
bool writeAll(QFileDevice &file, const QByteArray &bytes)
{
    for (qint64 done = 0, count = 0; done < bytes.size(); done += count) {
        count = file.write(bytes.constData() + done, bytes.size() - done);
        if (count <= 0)
            return false;
    }
    // On a full disk QSaveFile::commit() alone can report success and leave a cut-off file.
    return file.flush();
}

/// `sentence` has %1 for the path and %2 for the cause.
Status statusOf(const QString &sentence, const QString &path, const QString &cause)
{
    return cause.isEmpty() ? ok() : Error{sentence.arg(QDir::toNativeSeparators(path), cause)};
}

} // namespace

Result<QByteArray> readFile(const QString &path, qint64 limit)
{
    const auto failure = [&path](const QString &cause) {
        return Error{Tr::tr("Cannot read %1: %2").arg(QDir::toNativeSeparators(path), cause)};
    };
    const QFileInfo info(path);
    if (info.isDir())
        return failure(Tr::tr("it is a folder, not a file."));
    // Opening a pipe or a device could block for ever.
    if (!info.isFile())
        return failure(info.exists() ? Tr::tr("it is not an ordinary file.") : Tr::tr("there is no such file."));
    if (info.size() > limit)
        return failure(Tr::tr("it is larger than the limit of %1 MiB.").arg(limit / limits::mebibyte));

    QByteArray bytes;
    const QString cause = withRetries(path, [&] {
        QFile file(path);
        if (file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
            bytes = file.readAll();
        return causeUnless(file.error() == QFile::NoError, file);
    });
    if (!cause.isEmpty())
        return failure(cause);
    return bytes;
}

Status writeFile(const QString &path, const QByteArray &bytes)
{
    const QString folder = QFileInfo(path).absolutePath();
    if (!QDir().mkpath(folder))
        return Error{Tr::tr("Cannot create the folder %1.").arg(QDir::toNativeSeparators(folder))};

    return statusOf(Tr::tr("Cannot write %1: %2"), path, withRetries(path, [&] {
                        QSaveFile file(path);
                        return causeUnless(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)
                                               && writeAll(file, bytes) && file.commit(),
                                           file);
                    }));
}

Status appendToFile(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    const QString cause =
        withRetries(path, [&file] { return causeUnless(file.open(QIODevice::Append | QIODevice::Unbuffered), file); });
    return statusOf(Tr::tr("Cannot write %1: %2"), path,
                    cause.isEmpty() ? causeUnless(writeAll(file, bytes), file) : cause);
}

Status moveOver(const QString &from, const QString &to)
{
    // QFile::rename() cannot replace a file, and deleting it first would leave a moment with none.
    return statusOf(Tr::tr("Cannot replace %1, which may be open in another program: %2"), to, withRetries(to, [&] {
                        std::error_code error;
                        std::filesystem::rename(pathForLibraries(from).toStdU16String(),
                                                pathForLibraries(to).toStdU16String(), error);
                        return error ? QString::fromLocal8Bit(error.message().c_str()) : QString();
                    }));
}

Status removeFile(const QString &path)
{
    return statusOf(Tr::tr("Cannot delete %1: %2"), path, withRetries(path, [&path] {
                        QFile file(path);
                        return causeUnless(file.remove(), file);
                    }));
}

void injectDiskFaults(std::function<DiskFault(const QString &path)> faults)
{
    injectedFaults = faults ? std::make_shared<Faults>(std::move(faults)) : nullptr;
}

bool isSameOnDisk(const QString &one, const QString &other)
{
    const auto identity = one.isEmpty() || other.isEmpty() ? std::nullopt : numberOnDisk(one);
    return identity && identity == numberOnDisk(other);
}

bool staysInside(const QString &folder, const QString &path)
{
    const QString top = realPath(folder);
    const QString real = realPath(path);
    if (top.isEmpty() || real.isEmpty())
        return false;
    // The folder need not exist either, and then has nothing but its name.
    for (QFileInfo above(real); !above.isRoot() && above.path() != above.filePath();) {
        above.setFile(above.path());
        if (above.filePath() == top || isSameOnDisk(above.filePath(), top))
            return true;
    }
    return false;
}

} // namespace itomaki
