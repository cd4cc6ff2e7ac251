#pragma once

#include "core/base/result.h"

#include <QByteArray>

namespace itomaki {

/// Reads a whole regular file, refusing one of more than `limit` bytes before reading it.
Result<QByteArray> readFile(const QString &path, qint64 limit);

/// Replaces the file whole or not at all, and makes its folder if needed.
Status writeFile(const QString &path, const QByteArray &bytes);

/// Whether `path`, which need not exist yet, lies below `folder` once links are followed.
bool staysInside(const QString &folder, const QString &path);

} // namespace itomaki
