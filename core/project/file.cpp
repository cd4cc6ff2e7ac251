#include "core/project/file.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/workers.h"
#include "core/project/largepictures.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QMutex>
#include <QThreadPool>

#include <atomic>
#include <mutex>

namespace itomaki {
namespace {

constexpr qint64 mostFingerprinted = limits::mebibyte / 16;

QString fingerprintOf(const QByteArray &bytes)
{
    if (bytes.size() > mostFingerprinted)
        return {};
    return QLatin1String(QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex());
}

} // namespace

struct File::Content
{
    QString diskPath;

    QMutex mutex; ///< Guards the bytes, which arrive late when a file is pinned.
    std::optional<QByteArray> bytes;
    QImage unencoded;
    std::atomic<bool> isSketch = false; ///< Until that is encoded.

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
    std::atomic<bool> isInfoWanted = false;

    QMutex decodingMutex;
    QMutex pictureMutex; ///< Never held for long.
    std::optional<QImage> picture;
    std::atomic<bool> isAwaited = false;

    std::optional<QImage> knownPicture()
    {
        const QMutexLocker locker(&pictureMutex);
        return picture;
    }

    QImage keepPicture(const QImage &image)
    {
        const bool fits = std::max(image.width(), image.height()) <= limits::canvasSide;
        const QImage shown = fits ? image : image.scaled(limits::canvasSide, limits::canvasSide, Qt::KeepAspectRatio);
        const QMutexLocker locker(&pictureMutex);
        return picture.emplace(shown);
    }

    Result<QByteArray> read(qint64 limit)
    {
        if (isDocument)
            return document.bytes();
        QMutexLocker locker(&mutex);
        if (isSketch) {
            bytes = encodeArt(std::exchange(unencoded, {}));
            isSketch = false;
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

    const PictureInfo &inspect()
    {
        std::call_once(infoOnce, [this] {
            const Result<QByteArray> whole = readToKeep(limits::assetBytes);
            if (!whole)
                return;
            std::call_once(fingerprintOnce, [&] { fingerprint = fingerprintOf(*whole); });
            std::call_once(headerOnce, [&] { header = itomaki::pictureHeader(*whole); });
            // A window is likely to show it too.
            if (header.isLarge() && LargePictures::exists())
                info = inspectPicture(*whole, [this](const QImage &image) { keepPicture(image); });
            else
                info = inspectPicture(*whole);
        });
        return info;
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

File File::fromSketch(const QString &path, const QImage &picture)
{
    File file(path);
    Content &content = *file.m_content;
    content.picture = content.unencoded = picture;
    content.isSketch = true;
    std::call_once(content.infoOnce, [&] { content.info = inspectPixels(picture); });
    std::call_once(content.headerOnce, [&] { content.header = content.info; });
    // It is none of our own art.
    std::call_once(content.fingerprintOnce, [] {});
    return file;
}

File File::fromArt(const QString &path, const QImage &picture)
{
    File file = fromSketch(path, picture);
    picturePool()->start([file] { std::ignore = file.bytes(); });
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
        if (const Result<QByteArray> read = m_content->read(mostFingerprinted))
            m_content->fingerprint = fingerprintOf(*read);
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
    return m_content->inspect();
}

void File::inspectAside() const
{
    if (m_content->isInfoWanted.exchange(true))
        return;
    const auto inspect = [weak = std::weak_ptr(m_content)] {
        if (const std::shared_ptr<Content> content = weak.lock())
            content->inspect();
    };
    constexpr int afterWhatIsShown = -1;
    picturePool()->start(inspect, afterWhatIsShown);
}

QImage File::picture() const
{
    Content &content = *m_content;
    if (const std::optional<QImage> known = content.knownPicture(); known || !pictureHeader().size.isValid())
        return known.value_or(QImage());
    if (content.header.isLarge() && LargePictures::guardsThisThread()) {
        if (!content.isAwaited.exchange(true)) {
            LargePictures::instance()->start([file = *this] {
                file.picture();
                file.m_content->isAwaited = false;
            });
        }
        return {};
    }
    if (content.header.isLarge() && LargePictures::exists())
        pictureInfo();
    const QMutexLocker locker(&content.decodingMutex);
    if (const std::optional<QImage> known = content.knownPicture())
        return *known;
    const Result<QByteArray> read = content.readToKeep(limits::assetBytes);
    const Result<QImage> decoded = read ? decodePicture(*read) : read.error();
    return content.keepPicture(decoded ? *decoded : QImage());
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
    if (m_content->isSketch)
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
    return m_content->isDocument || m_content->isSketch || m_content->bytes;
}

Status File::pin() const
{
    const Result<QByteArray> read = bytes();
    if (!read)
        return read.error();
    const QMutexLocker locker(&m_content->mutex);
    m_content->bytes = *read;
    return {};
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
    return m_content->isSketch && (pictureHeader().size != other.pictureHeader().size || picture() != other.picture());
}

} // namespace itomaki
