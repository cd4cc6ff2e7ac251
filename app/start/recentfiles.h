#pragma once

#include <QList>
#include <QString>

namespace itomaki {

struct RecentFile
{
    QString path;
    QString title; ///< As it was when last opened or saved, so that a menu need not wait for a disk.
};

/// The newest first.
QList<RecentFile> recentFiles();
void noteRecentFile(const RecentFile &file);
void clearRecentFiles();

/// Where a file dialog should start: beside the latest mod, else among the user's documents.
QString usualFolder();

} // namespace itomaki
