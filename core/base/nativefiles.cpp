#include "core/base/nativefiles.h"

#include <QDir>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <sys/stat.h>
#endif

namespace itomaki {

#ifdef Q_OS_WIN

QString pathForLibraries(const QString &path)
{
    const QString full = QDir::toNativeSeparators(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    return full.startsWith(R"(\\)") ? R"(\\?\UNC)" + full.sliced(1) : R"(\\?\)" + full;
}

QByteArray encodedPathForLibraries(const QString &path)
{
    return pathForLibraries(path).toUtf8();
}

std::optional<std::pair<quint64, quint64>> numberOnDisk(const QString &path)
{
    const HANDLE file =
        CreateFileW(qUtf16Printable(pathForLibraries(path)), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (file == INVALID_HANDLE_VALUE)
        return std::nullopt;
    BY_HANDLE_FILE_INFORMATION info{};
    GetFileInformationByHandle(file, &info);
    CloseHandle(file);
    const quint64 index = quint64(info.nFileIndexHigh) << 32 | info.nFileIndexLow;
    // Some network drives number no files.
    return std::pair<quint64, quint64>(info.dwVolumeSerialNumber,
                                       index != 0 ? index : qHash(QFileInfo(path).canonicalFilePath().toLower()));
}

void hideOnWindows(const QString &path)
{
    SetFileAttributesW(qUtf16Printable(pathForLibraries(path)), FILE_ATTRIBUTE_HIDDEN);
}

#else

QString pathForLibraries(const QString &path)
{
    return path;
}

QByteArray encodedPathForLibraries(const QString &path)
{
    return QFile::encodeName(path);
}

std::optional<std::pair<quint64, quint64>> numberOnDisk(const QString &path)
{
    struct stat info = {};
    if (stat(QFile::encodeName(path).constData(), &info) != 0)
        return std::nullopt;
    return std::pair<quint64, quint64>(info.st_dev, info.st_ino);
}

void hideOnWindows(const QString & /*path*/) {}

#endif

} // namespace itomaki
