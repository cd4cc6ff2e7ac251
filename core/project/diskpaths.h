#pragma once

#include <QString>

namespace itomaki {

/// The real spelling of a path below `root`, whatever its letter case; empty if nothing is there.
QString findOnDisk(const QString &root, const QString &path);

} // namespace itomaki
