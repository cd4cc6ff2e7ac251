#pragma once

#include <QStringList>

namespace itomaki {

/// The newest first.
QStringList recentFiles();
void noteRecentFile(const QString &path);
void clearRecentFiles();

/// Where a file dialog should start: beside the latest mod, else among the user's documents.
QString usualFolder();

} // namespace itomaki
