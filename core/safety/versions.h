#pragma once

#include "core/mod/item.h"

#include <QDateTime>

namespace itomaki {

/// A file keeps all its versions of so many days, and at least so many whatever their age.
constexpr int versionDays = 30;
constexpr int versionsKept = 10;

/// A file as it once was on disk.
struct Version
{
    QDateTime time;
    File file;
};

/// Decides whether a file may be replaced although no version of it could be kept. Without one, it may not.
using WithoutVersion = std::function<bool(const Error &cause)>;

/// Keeps a file that is or was below `root`, unless it is the same as its newest version.
Status keepVersion(const QString &root, const File &file);
/// writeFile(), keeping a version of what it replaces.
Status writeKeepingVersion(const QString &diskPath, const QByteArray &bytes, const WithoutVersion &mayGoOn = {});
/// Keeps a version of a file that something else is about to replace.
Status keepVersionAt(const QString &diskPath, const WithoutVersion &mayGoOn = {});

/// Newest first.
QList<Version> versionsOf(const QString &root, const QString &path);

/// The folders in which files have versions, and those files.
QStringList foldersWithVersions();
QStringList filesWithVersions(const QString &root);
/// One mod's files that have versions, with the ones deleted from its own folder.
QStringList filesWithVersions(const Item &item);
/// When a mod's files were saved, newest first.
QList<QDateTime> saveTimesOf(const Item &item);
/// The mod as it was then, as far as its versions tell. `saved` is the mod as it is on disk.
Item itemAsSavedAt(const Item &saved, const QDateTime &time);

/// The folder under which a file's versions are kept, be it its own or one further up; empty if it has none.
QString rootOfVersions(const QString &diskPath);

/// For a mod that has no versions: takes over those from the folder that it has been moved out of. That is one which
/// has lost the mod, and whose newest versions are the mod's files.
void reattachVersions(const Item &item);
/// Hands a file's versions on to its new name, and notes the old one.
void noteRename(const QString &root, const QString &from, const QString &to);
QStringList formerNames(const QString &root, const QString &path);

} // namespace itomaki
