#include "core/shipping/zipwriter.h"

#include "core/base/limits.h"
#include "core/base/nativefiles.h"

#include <QBuffer>
#include <QDir>

#include <deque>

#include <zip.h>

namespace itomaki {
namespace {

struct Packing
{
    const Progress &progress;
    qint64 total = 0;
    qint64 done = 0;
    Status status = ok(); ///< Says more than the code that libzip would pass on.
};

/// libzip reads its sources only as it closes the archive, so each loads its bytes when its turn comes.
class PackedFile
{
public:
    PackedFile(File file, qint64 size, Packing &packing) : m_file(std::move(file)), m_size(size), m_packing(packing) {}

    static zip_int64_t serve(void *state, void *data, zip_uint64_t length, zip_source_cmd_t command)
    {
        PackedFile &self = *static_cast<PackedFile *>(state);
        switch (command) {
        case ZIP_SOURCE_SUPPORTS:
            return ZIP_SOURCE_SUPPORTS_READABLE;
        case ZIP_SOURCE_STAT:
            return self.describe(*static_cast<zip_stat_t *>(data));
        case ZIP_SOURCE_OPEN:
            return self.open();
        case ZIP_SOURCE_READ:
            return self.read(static_cast<char *>(data), qint64(length));
        case ZIP_SOURCE_CLOSE:
            self.m_buffer.reset();
            return 0;
        case ZIP_SOURCE_ERROR:
            return describeError(data, length);
        default:
            return 0;
        }
    }

private:
    zip_int64_t describe(zip_stat_t &stat) const
    {
        // Without a size in advance libzip writes Zip64 headers, which older programs cannot read.
        stat.size = m_size;
        stat.valid |= ZIP_STAT_SIZE;
        return sizeof(stat);
    }

    static zip_int64_t describeError(void *data, zip_uint64_t length)
    {
        zip_error_t error;
        zip_error_init_with_code(&error, ZIP_ER_CANCELLED);
        return zip_error_to_data(&error, data, length);
    }

    zip_int64_t open()
    {
        const Result<QByteArray> bytes = m_file.bytes();
        if (!bytes || bytes->size() != m_size) {
            m_packing.status =
                bytes ? Error{Tr::tr("%1 changed while it was being packed.").arg(m_file.path())} : bytes.error();
            return -1;
        }
        m_buffer.emplace().setData(*bytes);
        return m_buffer->open(QIODevice::ReadOnly) ? 0 : -1;
    }

    zip_int64_t read(char *data, qint64 length)
    {
        const qint64 count = m_buffer->read(data, length);
        m_packing.done += count;
        m_packing.status = reportProgress(m_packing.progress, m_packing.done, m_packing.total);
        return m_packing.status ? count : -1;
    }

    File m_file;
    qint64 m_size;
    Packing &m_packing;
    std::optional<QBuffer> m_buffer;
};

} // namespace

Status writeZip(const QString &zipPath, const QList<File> &files, const Progress &progress)
{
    const auto failure = [&zipPath](const QString &cause) {
        return Error{Tr::tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(zipPath), cause)};
    };
    if (const QFileInfo old(zipPath); old.exists() && !old.isFile())
        return failure(Tr::tr("it is not an ordinary file."));

    Packing packing{progress};
    std::deque<PackedFile> sources;
    for (const File &file : files) {
        const Result<QByteArray> bytes = file.bytes();
        if (Status going = bytes ? reportProgress(progress, 0, 0) : bytes.error(); !going)
            return going;
        sources.emplace_back(file, bytes->size(), packing);
        packing.total += bytes->size();
        if (packing.total > limits::unpackedZipBytes)
            return failure(Tr::tr("unpacked, it would be larger than the limit of %1 MiB.")
                               .arg(limits::unpackedZipBytes / limits::mebibyte));
    }

    if (!QDir().mkpath(QFileInfo(zipPath).absolutePath()))
        return failure(Tr::tr("its folder cannot be created."));
    zip_t *archive = zip_open(encodedPathForLibraries(zipPath).constData(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    if (!archive)
        return failure(Tr::tr("it is protected, or open in another program."));
    bool added = true;
    for (qsizetype index = 0; added && index < files.size(); ++index) {
        zip_source_t *source = zip_source_function(archive, &PackedFile::serve, &sources[index]);
        added = zip_file_add(archive, files[index].path().toUtf8().constData(), source, ZIP_FL_ENC_UTF_8) >= 0;
        if (!added)
            zip_source_free(source);
    }
    // libzip writes beside the old file and renames, so that one survives a failure.
    if (added && zip_close(archive) == 0)
        return ok();
    const Error error =
        packing.status ? failure(QString::fromLocal8Bit(zip_strerror(archive))) : packing.status.error();
    zip_discard(archive);
    return error;
}

} // namespace itomaki
