#include "core/base/files.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace itomaki {
namespace {

/// The path with the links of its existing part followed; empty behind a broken link.
QString realPath(const QString &path)
{
    QFileInfo existing(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    QString rest;
    while (!existing.exists()) {
        if (existing.isSymLink() || existing.path() == existing.filePath())
            return {};
        rest.prepend('/' + existing.fileName());
        existing.setFile(existing.path());
    }
    return QDir::cleanPath(existing.canonicalFilePath() + rest);
}

} // namespace

Result<QByteArray> readFile(const QString &path, qint64 limit)
{
    const auto failure = [&path](const QString &cause) {
        return Error{Tr::tr("Cannot read %1: %2").arg(QDir::toNativeSeparators(path), cause)};
    };
    const QFileInfo info(path);
    if (!info.exists())
        return failure(Tr::tr("there is no such file."));
    if (info.isDir())
        return failure(Tr::tr("it is a folder, not a file."));
    // Opening a pipe or a device could block for ever.
    if (!info.isFile())
        return failure(Tr::tr("it is not an ordinary file."));
    if (info.size() > limit)
        return failure(Tr::tr("it is larger than the limit of %1 MiB.").arg(limit / limits::mebibyte));

    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(file.errorString());
    QByteArray bytes = file.readAll();
    if (file.error() != QFile::NoError)
        return failure(file.errorString());
    return bytes;
}

Status writeFile(const QString &path, const QByteArray &bytes)
{
    const QString folder = QFileInfo(path).absolutePath();
    if (!QDir().mkpath(folder))
        return Error{Tr::tr("Cannot create the folder %1.").arg(QDir::toNativeSeparators(folder))};

    // A disk that fills up cuts a write short without a word, and names the cause only on the next.
    QSaveFile file(path);
    bool going = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    for (qint64 done = 0; going && done < bytes.size();) {
        const qint64 count = file.write(bytes.constData() + done, bytes.size() - done);
        going = count > 0;
        done += count;
    }
    // On a full disk commit() alone can report success and leave a cut-off file, so flush first.
    if (going && file.flush() && file.commit())
        return {};
    return Error{Tr::tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(path), file.errorString())};
}

bool staysInside(const QString &folder, const QString &path)
{
    QString top = realPath(folder);
    if (top.isEmpty())
        return false;
    if (!top.endsWith('/'))
        top += '/';
    return realPath(path).startsWith(top);
}

} // namespace itomaki
