#pragma once

#include "core/disk/loading.h"
#include "tests/support/mods.h"

#include <QDirIterator>

namespace itomaki::testing {

using Contents = QMap<QString, QByteArray>;

/// A mystery with a title and an icon, and whatever `more` adds.
inline QByteArray mysteryText(const QByteArray &title, const QByteArray &icon, const QByteArray &more = {})
{
    return "[mystery]\r\nname=\"" + title + "\"\r\nart=\"" + icon + "\"\r\n" + more;
}

inline Snapshot opened(const QString &path)
{
    const Result<Snapshot> mod = loadSnapshot(path);
    if (!mod)
        qFatal("%s", qPrintable(mod.message()));
    return *mod;
}

/// Files and folders alike, hidden ones too, which shows what was left behind.
inline QStringList everythingIn(const QString &folder)
{
    QStringList paths;
    QDirIterator entries(folder, QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                         QDirIterator::Subdirectories);
    while (entries.hasNext())
        paths.append(QDir(folder).relativeFilePath(entries.next()));
    paths.sort();
    return paths;
}

} // namespace itomaki::testing

#define VERIFY_REFUSED(result, words)                                                                                  \
    do {                                                                                                               \
        const QString refusal = (result).message();                                                                    \
        QVERIFY2(refusal.contains(words), qPrintable("The message was: " + refusal));                                  \
    } while (false)
