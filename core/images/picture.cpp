#include "core/images/picture.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/images/keying.h"
#include "core/images/layered.h"
#include "core/images/palette.h"
#include "core/images/webp.h"

#include <QBuffer>
#include <QMutex>
#include <QtEndian>

#include <stb_image.h>

#include <QImageReader>
#include <algorithm>
#include <atomic>
#include <span>
#include <zlib.h>

namespace itomaki {
namespace {

std::atomic<qint64> decodeCount = 0;

const stbi_uc *dataOf(const QByteArray &bytes)
{
    return reinterpret_cast<const stbi_uc *>(bytes.constData());
}

std::span<const QRgb> pixelsOf(const QImage &image)
{
    return {reinterpret_cast<const QRgb *>(image.constBits()), image.sizeInBytes() / sizeof(QRgb)};
}

PictureFormat sniffFormat(const QByteArray &bytes)
{
    if (bytes.startsWith("\x89PNG\r\n\x1A\n"))
        return PictureFormat::Png;
    if (bytes.startsWith("\xFF\xD8\xFF"))
        return PictureFormat::Jpeg;
    if (bytes.startsWith("GIF8"))
        return PictureFormat::Gif;
    if (isWebp(bytes))
        return PictureFormat::Webp;
    return bytes.startsWith("BM") ? PictureFormat::Bmp : PictureFormat::Unknown;
}

bool hasBadChecksum(const QByteArray &png)
{
    constexpr int frame = 12; // A chunk's length and name, and its checksum.
    for (qint64 chunk = 8; chunk + frame <= png.size();) {
        const qint64 size = qFromBigEndian<quint32>(png.constData() + chunk);
        const QByteArray name = png.mid(chunk + 4, 4);
        if (chunk + frame + size > png.size() || name == "IEND")
            break;
        // Readers skip a chunk whose name begins in lower case.
        if (QChar::isUpper(uchar(name.front()))
            && crc32(0, dataOf(png) + chunk + 4, uInt(size + 4))
                != qFromBigEndian<quint32>(png.constData() + chunk + 8 + size))
            return true;
        chunk += frame + size;
    }
    return false;
}

/// Photoshop's header of 56 bytes is the start of the usual one of 108, which is all that Qt knows.
QByteArray withWholeBmpHeader(QByteArray bmp)
{
    constexpr int offsetAt = 10;
    constexpr int headerAt = 14;
    constexpr int shortSize = 56;
    constexpr int wholeSize = 108;
    if (bmp.size() < headerAt + shortSize || qFromLittleEndian<quint32>(bmp.constData() + headerAt) != shortSize)
        return bmp;
    qToLittleEndian<quint32>(wholeSize, bmp.data() + headerAt);
    qToLittleEndian<quint32>(qFromLittleEndian<quint32>(bmp.constData() + offsetAt) + wholeSize - shortSize,
                             bmp.data() + offsetAt);
    return bmp.insert(headerAt + shortSize, wholeSize - shortSize, '\0');
}

/// Lets Qt read a JPEG, a GIF or a BMP.
template <typename Read>
auto readWithQt(const QByteArray &bytes, PictureFormat format, Read read)
{
    // We have a limit of our own.
    [[maybe_unused]] static const bool unlimited = (QImageReader::setAllocationLimit(0), true);
    QBuffer buffer;
    buffer.setData(format == PictureFormat::Bmp ? withWholeBmpHeader(bytes) : bytes);
    QImageReader reader(&buffer, formatName(format).toLatin1());
    reader.setAutoDetectImageFormat(false);
    return read(reader);
}

/// The template for big art has a grey square where the game's badge covers it.
qint64 hiddenByBadge(const QImage &picture)
{
    constexpr QRgb grey = 0xFFC0C0C0;
    constexpr QRect badge(319, 1, 25, 24);
    return picture.size() == artSpec(ArtSlot::EventBig).size ? std::ranges::count(pixelsOf(picture.copy(badge)), grey)
                                                             : 0;
}

/// As QImage::Format_ARGB32; null if the file is damaged.
QImage decodePixels(const QByteArray &bytes, const PictureInfo &header)
{
    // One picture at the limit takes up to a gigabyte on the way, so two threads take turns.
    static QMutex oneLargePicture;
    const QMutexLocker locker(header.isLarge() ? &oneLargePicture : nullptr);
    ++decodeCount;
    if (header.format == PictureFormat::Webp)
        return decodeWebp(bytes).convertToFormat(QImage::Format_ARGB32);
    if (header.format != PictureFormat::Png) {
        const QImage image = readWithQt(bytes, header.format, [](QImageReader &reader) { return reader.read(); });
        return image.convertToFormat(QImage::Format_ARGB32);
    }
    int width = 0;
    int height = 0;
    stbi_uc *pixels = stbi_load_from_memory(dataOf(bytes), int(bytes.size()), &width, &height, nullptr, STBI_rgb_alpha);
    if (!pixels)
        return {};
    return QImage(pixels, width, height, QImage::Format_RGBA8888, stbi_image_free, pixels)
        .convertToFormat(QImage::Format_ARGB32);
}

} // namespace

qint64 PictureInfo::offPalette(ArtSlot slot) const
{
    const ArtSpec &spec = artSpec(slot);
    return foreign + (spec.allowsTransparency ? 0 : transparent) + (spec.hasWindow ? 0 : green)
        - (spec.isKeyed() ? keyColoured : 0);
}

qint64 PictureInfo::wronglyTransparent(ArtSlot slot) const
{
    return translucent + (artSpec(slot).allowsTransparency ? 0 : transparent);
}

bool PictureInfo::isValidFor(ArtSlot slot) const
{
    return format == PictureFormat::Png && decoded && !hasBadChecksum && size == artSpec(slot).size
        && offPalette(slot) == 0 && isKeyedFor(slot);
}

QString formatName(PictureFormat format)
{
    constexpr std::array names{"", "PNG", "JPEG", "BMP", "GIF", "WebP"};
    return QLatin1String(names[size_t(format)]);
}

PictureInfo pictureHeader(const QByteArray &bytes)
{
    PictureInfo info;
    info.format = sniffFormat(bytes);
    QSize size;
    // stb_image refuses even to report the size of a very large PNG.
    if (info.format == PictureFormat::Png && bytes.size() >= 24 && bytes.mid(12, 4) == "IHDR")
        size = {qFromBigEndian<qint32>(bytes.constData() + 16), qFromBigEndian<qint32>(bytes.constData() + 20)};
    else if (info.format == PictureFormat::Webp)
        size = webpSize(bytes);
    else if (info.format != PictureFormat::Png && info.format != PictureFormat::Unknown)
        size = readWithQt(bytes, info.format, [](const QImageReader &reader) { return reader.size(); });
    if (!size.isEmpty()) {
        info.size = size;
        info.tooLarge = qint64(size.width()) * size.height() > limits::picturePixels;
    }
    return info;
}

PictureInfo inspectPicture(const QByteArray &bytes)
{
    const PictureInfo header = pictureHeader(bytes);
    const QImage image = header.size.isValid() && !header.tooLarge ? decodePixels(bytes, header) : QImage();
    if (image.isNull())
        return header;
    PictureInfo info = inspectPixels(image);
    info.format = header.format;
    info.hasBadChecksum = info.format == PictureFormat::Png && hasBadChecksum(bytes);
    return info;
}

PictureInfo inspectPixels(const QImage &picture)
{
    PictureInfo info{.format = PictureFormat::Png, .size = picture.size(), .decoded = true};
    for (const QRgb pixel : pixelsOf(picture)) {
        if (pixel == ink::black || pixel == ink::white || pixel == ink::light || pixel == ink::dark)
            continue;
        ++(qAlpha(pixel) == 0 ? info.transparent : isWindowGreen(pixel) ? info.green : info.foreign);
        info.translucent += qAlpha(pixel) > 0 && qAlpha(pixel) < 255;
        info.keyColoured += pixel == ink::window;
    }
    info.foreign -= info.foreign > 0 ? hiddenByBadge(picture) : 0;
    for (const KeyedEdges edges : {KeyedEdges::AllButBottom, KeyedEdges::All}) {
        if (info.keyColoured > 0 && !strayOnEdges(picture, edges))
            info.keyed = edges;
    }
    return info;
}

Result<QImage> decodePicture(const QByteArray &bytes)
{
    const PictureInfo info = pictureHeader(bytes);
    if (info.format == PictureFormat::Unknown) {
        const QString advice = exportAdvice(bytes);
        return Error{advice.isEmpty() ? Tr::tr("The file is not a PNG, JPEG, WebP, BMP or GIF picture.") : advice};
    }
    if (info.tooLarge)
        return Error{Tr::tr("The picture is %1x%2 pixels, which is past the limit of %3 megapixels.")
                         .arg(info.size.width())
                         .arg(info.size.height())
                         .arg(limits::picturePixels / 1'000'000)};
    const QImage image = info.size.isValid() ? decodePixels(bytes, info) : QImage();
    if (image.isNull())
        return Error{Tr::tr("The %1 file is damaged.").arg(formatName(info.format))};
    return image;
}

QImage secondFrame(const QByteArray &bytes)
{
    if (const PictureInfo info = pictureHeader(bytes); info.format != PictureFormat::Gif || info.tooLarge)
        return {};
    const auto read = [](QImageReader &reader) { return reader.read().isNull() ? QImage() : reader.read(); };
    return readWithQt(bytes, PictureFormat::Gif, read).convertToFormat(QImage::Format_ARGB32);
}

QByteArray encodePng(const QImage &image)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    const bool hasIdleAlpha = image.format() == QImage::Format_ARGB32
        && std::ranges::all_of(pixelsOf(image), [](QRgb pixel) { return qAlpha(pixel) == 255; });
    (hasIdleAlpha ? image.convertToFormat(QImage::Format_RGB32) : image).save(&buffer, "PNG");
    return buffer.data();
}

qint64 decodedPictureCount()
{
    return decodeCount;
}

} // namespace itomaki
