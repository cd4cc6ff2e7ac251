#include "core/shipping/zipreader.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QFileInfo>
#include <QScopeGuard>

#include <zip.h>

namespace itomaki {
namespace {

ZipEntry describeEntry(zip_t *archive, const zip_stat_t &stat)
{
    // The upper half of the attributes is a Unix mode, the lower half Windows' flags.
    constexpr quint32 unixFolder = 0x4;
    constexpr quint32 unixFile = 0x8;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(archive, stat.index, 0, nullptr, &attributes);
    const quint32 type = attributes >> 28;

    return {.index = qint64(stat.index),
            .name = QString::fromUtf8(stat.name),
            .rawName = zip_get_name(archive, stat.index, ZIP_FL_ENC_RAW),
            .size = stat.size,
            .isFolder = type == unixFolder,
            .isLink = type != 0 && type != unixFolder && type != unixFile,
            .isEncrypted = stat.encryption_method != ZIP_EM_NONE,
            .isSupported = zip_compression_method_supported(stat.comp_method, 0) != 0};
}

} // namespace

/// libzip loads an archive's whole list of entries before anyone can count them. Reading for it
/// lets us stop a list that would fill the memory.
struct ZipReader::Source
{
    QFile file;
    qint64 allowance = 16 * limits::mebibyte;
    zip_error_t error{};

    static zip_int64_t serve(void *state, void *data, zip_uint64_t length, zip_source_cmd_t command)
    {
        Source &self = *static_cast<Source *>(state);
        switch (command) {
        case ZIP_SOURCE_SUPPORTS:
            return ZIP_SOURCE_SUPPORTS_SEEKABLE;
        case ZIP_SOURCE_STAT:
            static_cast<zip_stat_t *>(data)->size = self.file.size();
            static_cast<zip_stat_t *>(data)->valid |= ZIP_STAT_SIZE;
            return sizeof(zip_stat_t);
        case ZIP_SOURCE_READ:
            self.allowance -= qint64(length);
            zip_error_set(&self.error, ZIP_ER_READ, 0);
            return self.allowance < 0 ? -1 : self.file.read(static_cast<char *>(data), qint64(length));
        case ZIP_SOURCE_SEEK: {
            const zip_int64_t position =
                zip_source_seek_compute_offset(self.file.pos(), self.file.size(), data, length, &self.error);
            return position >= 0 && self.file.seek(position) ? 0 : -1;
        }
        case ZIP_SOURCE_TELL:
            return self.file.pos();
        case ZIP_SOURCE_ERROR:
            return zip_error_to_data(&self.error, data, length);
        default:
            return 0;
        }
    }
};

ZipReader::ZipReader(const QString &path) : m_source(std::make_unique<Source>())
{
    m_source->file.setFileName(path);
}

ZipReader::~ZipReader()
{
    zip_discard(m_archive);
}

Result<QList<ZipEntry>> ZipReader::open()
{
    if (!QFileInfo(m_source->file).isFile())
        return Error{Tr::tr("there is no such file.")};
    if (!m_source->file.open(QIODevice::ReadOnly))
        return Error{m_source->file.errorString()};

    if (const QByteArray start = m_source->file.peek(4); start == "Rar!" || start.startsWith("7z\xBC"))
        return Error{Tr::tr("it is a RAR or 7z archive. Unpack it with another program, then open the .ito inside.")};

    const Error damaged{Tr::tr("it is not a zip file, or it is damaged. Try downloading it again.")};
    zip_source_t *source = zip_source_function_create(&Source::serve, m_source.get(), nullptr);
    m_archive = zip_open_from_source(source, ZIP_RDONLY, nullptr);
    if (!m_archive)
        zip_source_free(source);
    if (m_source->allowance < 0)
        return Error{Tr::tr("it has more than the limit of %1 files.").arg(limits::filesInMod)};
    if (!m_archive)
        return damaged;
    m_source->allowance = std::numeric_limits<qint64>::max();

    QList<ZipEntry> entries;
    for (zip_int64_t index = 0; index < zip_get_num_entries(m_archive, 0); ++index) {
        zip_stat_t stat;
        if (zip_stat_index(m_archive, index, 0, &stat) != 0)
            return damaged;
        entries.append(describeEntry(m_archive, stat));
    }
    return entries;
}

Status ZipReader::read(const ZipEntry &entry, const std::function<Status(const QByteArray &)> &take)
{
    const auto unreadable = [&entry](const char *cause) {
        return Error{Tr::tr("%1 cannot be unpacked (%2).").arg(entry.name, QString::fromLocal8Bit(cause))};
    };
    zip_file_t *file = zip_fopen_index(m_archive, entry.index, 0);
    if (!file)
        return unreadable(zip_strerror(m_archive));
    const auto closer = qScopeGuard([file] { zip_fclose(file); });

    QByteArray buffer(qsizetype(std::min<quint64>(entry.size, limits::mebibyte)) + 1, Qt::Uninitialized);
    // The last, empty read is the one at which libzip compares the checksum.
    for (quint64 left = entry.size;;) {
        const zip_int64_t count = zip_fread(file, buffer.data(), buffer.size());
        if (count < 0)
            return unreadable(zip_file_strerror(file));
        if (quint64(count) > left || (count == 0 && left > 0))
            return Error{Tr::tr("%1 does not have the size that the zip claims.").arg(entry.name)};
        left -= count;
        if (Status taken = take(buffer.first(count)); !taken || count == 0)
            return taken;
    }
}

} // namespace itomaki
