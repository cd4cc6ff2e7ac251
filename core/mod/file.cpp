#include "core/mod/file.h"

#include "core/base/files.h"
#include "core/base/limits.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QMutex>

#include <atomic>
#include <mutex>

namespace itomaki {

struct File::Content
{
    QString diskPath;

    QMutex mutex; ///< Guards the bytes, which arrive late when a file is pinned.
    std::optional<QByteArray> bytes;
    QImage unencoded;
    std::atomic<bool> isUnencoded = false; ///< Until that is encoded.

    std::atomic<bool> failed = false;

    std::once_flag documentOnce;
    Document document;
    QString documentError;
    std::atomic<bool> isDocument = false; ///< The document is loaded, and so stands for the bytes.

    std::once_flag fingerprintOnce;
    QString fingerprint;

    std::once_flag headerOnce;
    PictureInfo header;
    std::once_flag infoOnce;
    PictureInfo info;

    QMutex decodingMutex;
    QMutex pictureMutex; ///< Never held for long.
    std::optional<QImage> picture;

    std::optional<QImage> knownPicture()
    {
        const QMutexLocker locker(&pictureMutex);
        return picture;
    }

    Result<QByteArray> read(qint64 limit)
    {
        if (isDocument)
            return document.bytes();
        QMutexLocker locker(&mutex);
        if (isUnencoded) {
            bytes = encodePng(std::exchange(unencoded, {}));
            isUnencoded = false;
        }
        if (bytes)
            return *bytes;
        locker.unlock();
        const Result<QByteArray> onDisk = readFile(diskPath, limit);
        // It may have been pinned meanwhile, and then replaced on disk.
        locker.relock();
        return bytes ? *bytes : onDisk;
    }

    Result<QByteArray> readToKeep(qint64 limit)
    {
        Result<QByteArray> result = read(limit);
        failed = failed || !result;
        return result;
    }
};

File::File(QString path) : m_path(std::move(path)), m_content(std::make_shared<Content>()) {}

File File::onDisk(const QString &path, const QString &diskPath)
{
    File file(path);
    file.m_content->diskPath = diskPath;
    return file;
}

File File::fromBytes(const QString &path, const QByteArray &bytes)
{
    File file(path);
    file.m_content->bytes = bytes;
    return file;
}

File File::fromDocument(const QString &path, const Document &document)
{
    File file(path);
    file.m_isText = true;
    file.m_content->document = document;
    file.m_content->isDocument = true;
    return file;
}

File File::fromPicture(const QString &path, const QImage &picture)
{
    File file(path);
    Content &content = *file.m_content;
    content.picture = content.unencoded = picture;
    content.isUnencoded = true;
    std::call_once(content.infoOnce, [&] { content.info = inspectPixels(picture); });
    std::call_once(content.headerOnce, [&] { content.header = content.info; });
    // It is none of our own art.
    std::call_once(content.fingerprintOnce, [] {});
    return file;
}

bool File::isIto() const
{
    return m_isText || m_path.endsWith(QLatin1String(".ito"), Qt::CaseInsensitive);
}

File File::movedTo(const QString &path) const
{
    File moved = *this;
    moved.m_path = path;
    return moved;
}

File File::readAnew(const QString &path, const QString &diskPath) const
{
    File file = onDisk(path, diskPath);
    file.m_isText = m_isText;
    return file;
}

Result<QByteArray> File::bytes(qint64 limit) const
{
    return m_content->read(limit);
}

const Document &File::document() const
{
    Content &content = *m_content;
    if (content.isDocument)
        return content.document;
    std::call_once(content.documentOnce, [&content] {
        const Result<QByteArray> read = content.readToKeep(limits::itoBytes);
        content.documentError = read.message();
        if (read) {
            content.document = Document::fromBytes(*read);
            content.isDocument = true;
        }
    });
    return content.document;
}

QString File::documentError() const
{
    document();
    return m_content->documentError;
}

const QString &File::fingerprint() const
{
    std::call_once(m_content->fingerprintOnce, [this] {
        constexpr qint64 most = limits::mebibyte / 16;
        if (const Result<QByteArray> read = m_content->read(most); read && read->size() <= most)
            m_content->fingerprint = QLatin1String(QCryptographicHash::hash(*read, QCryptographicHash::Md5).toHex());
    });
    return m_content->fingerprint;
}

const PictureInfo &File::pictureHeader() const
{
    std::call_once(m_content->headerOnce, [this] {
        if (const Result<QByteArray> read = m_content->readToKeep(limits::assetBytes))
            m_content->header = itomaki::pictureHeader(*read);
    });
    return m_content->header;
}

const PictureInfo &File::pictureInfo() const
{
    std::call_once(m_content->infoOnce, [this] {
        if (const Result<QByteArray> read = m_content->readToKeep(limits::assetBytes))
            m_content->info = inspectPicture(*read);
    });
    return m_content->info;
}

QImage File::picture() const
{
    Content &content = *m_content;
    const QMutexLocker decoding(&content.decodingMutex);
    if (const std::optional<QImage> known = content.knownPicture(); known || !pictureHeader().size.isValid())
        return known.value_or(QImage());
    const Result<QByteArray> read = content.readToKeep(limits::assetBytes);
    const Result<QImage> decoded = read ? decodePicture(*read) : read.error();
    QImage image = decoded ? *decoded : QImage();
    if (std::max(image.width(), image.height()) > limits::canvasSide)
        image = image.scaled(limits::canvasSide, limits::canvasSide, Qt::KeepAspectRatio);
    const QMutexLocker keeping(&content.pictureMutex);
    return content.picture.emplace(image);
}

bool File::isSlowToShow() const
{
    return pictureHeader().isLarge() && !m_content->knownPicture();
}

void File::forgetPicture() const
{
    const QMutexLocker locker(&m_content->pictureMutex);
    m_content->picture.reset();
}

qint64 File::weight() const
{
    // A document holds its text, its values and the place of each.
    constexpr int bytesPerCharacter = 12;
    if (m_content->isDocument)
        return m_content->document.text().size() * bytesPerCharacter;
    if (m_content->isUnencoded)
        return bytes()->size();
    // One that is on disk is read into memory before saving replaces it.
    const QMutexLocker locker(&m_content->mutex);
    return m_content->bytes ? m_content->bytes->size() : QFileInfo(m_content->diskPath).size();
}

bool File::failedToRead() const
{
    return m_content->failed;
}

bool File::isPinned() const
{
    const QMutexLocker locker(&m_content->mutex);
    return m_content->isDocument || m_content->isUnencoded || m_content->bytes;
}

Status File::pin() const
{
    const Result<QByteArray> read = bytes();
    if (!read)
        return read.error();
    const QMutexLocker locker(&m_content->mutex);
    m_content->bytes = *read;
    return ok();
}

bool File::hasSameBytes(const File &other) const
{
    if (sharesContent(other))
        return true;
    if (isVisiblyUnlike(other) || other.isVisiblyUnlike(*this))
        return false;
    const Result<QByteArray> mine = bytes();
    const Result<QByteArray> theirs = other.bytes();
    return mine && theirs && *mine == *theirs;
}

// Spares the end of a stroke the wait for its PNG.
bool File::isVisiblyUnlike(const File &other) const
{
    return m_content->isUnencoded
        && (pictureHeader().size != other.pictureHeader().size || picture() != other.picture());
}

} // namespace itomaki
