#pragma once

#include <QString>

#include <optional>

/// What Qt does not do with files on every system.
namespace itomaki {

/// The path as another library has to get it. On Windows that is behind `\\?\`, without which it ends at 260
/// characters.
QString pathForLibraries(const QString &path);
/// pathForLibraries() for one that takes bytes, which on Windows are UTF-8.
QByteArray encodedPathForLibraries(const QString &path);

/// The device and the number of a file or folder, whichever way leads to it. Nothing if it does not exist.
std::optional<std::pair<quint64, quint64>> numberOnDisk(const QString &path);

/// For a name that begins with a dot, which on Windows hides nothing.
void hideOnWindows(const QString &path);

} // namespace itomaki
