#pragma once

#include "core/base/limits.h"

#include <QLockFile>
#include <QString>

#include <memory>

/// What is kept about mods, in the user's data folder and never beside them.
namespace itomaki {

/// How much of a mod is held in memory in case its folder vanishes.
constexpr qint64 heldBytesBudget = 256 * limits::mebibyte;

QString storageFolder(const QString &name);

/// SHA-256, in hexadecimal.
QString digestOf(const QByteArray &bytes);

/// A short file name that stands for a path, and one for a folder however it is reached.
QString storageKey(const QString &path);
QString folderKey(const QString &folder);

/// A name that no other window has.
QString uniqueName();

/// Null if a running process holds the lock, or it cannot be made.
std::unique_ptr<QLockFile> takeLock(const QString &path);

} // namespace itomaki
