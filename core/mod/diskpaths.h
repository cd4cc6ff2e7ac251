#pragma once

#include <QString>

namespace itomaki {

/// The real spelling of a path below `root`, whatever its letter case; empty if nothing is there. On Windows its first
/// part stays as it was asked for.
QString findOnDisk(const QString &root, const QString &path);

} // namespace itomaki
