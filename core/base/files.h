#pragma once

#include "core/base/result.h"

#include <QByteArray>

#include <functional>

namespace itomaki {

/// On Windows each of these tries again for half a second, since a sync client or a virus scanner may hold a
/// fresh file for a moment.

/// Reads a whole regular file, refusing one of more than `limit` bytes before reading it.
Result<QByteArray> readFile(const QString &path, qint64 limit);

/// Replaces the file whole or not at all, and makes its folder if needed.
Status writeFile(const QString &path, const QByteArray &bytes);

Status appendToFile(const QString &path, const QByteArray &bytes);
/// Renames a file, in one step even where that replaces another.
Status moveOver(const QString &from, const QString &to);
Status removeFile(const QString &path);

enum class DiskFault { None, Busy, Broken };
/// For tests: decides how each try of the functions above goes. An empty function lets them all through.
void injectDiskFaults(std::function<DiskFault(const QString &path)> faults);

/// Whether both paths lead to one file or folder, by whatever links, junctions or mounts.
bool isSameOnDisk(const QString &one, const QString &other);
/// Whether `path`, which need not exist yet, lies below `folder` once links and junctions are followed.
bool staysInside(const QString &folder, const QString &path);

} // namespace itomaki
