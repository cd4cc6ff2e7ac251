#pragma once

#include "core/base/result.h"

#include <QFile>

#include <functional>

struct zip;

namespace itomaki {

struct ZipEntry
{
    qint64 index = 0;
    QString name; ///< As the archive has it, in UTF-8 or else in code page 437.
    QByteArray rawName;
    quint64 size = 0; ///< What the archive claims.
    bool isFolder = false;
    bool isLink = false; ///< Or anything else that is neither a file nor a folder.
    bool isEncrypted = false;
    bool isSupported = true; ///< Whether libzip knows how it is compressed.
};

/// Reads a zip and trusts nothing in it. Its errors are causes, to follow "Cannot open NAME: ".
class ZipReader
{
public:
    explicit ZipReader(const QString &path);
    ~ZipReader();
    Q_DISABLE_COPY_MOVE(ZipReader)

    Result<QList<ZipEntry>> open();

    /// Hands over the content piece by piece, at least once, and never more than the entry claims.
    Status read(const ZipEntry &entry, const std::function<Status(const QByteArray &)> &take);

private:
    struct Source;

    std::unique_ptr<Source> m_source;
    zip *m_archive = nullptr;
};

} // namespace itomaki
