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

#include <algorithm>
#include <atomic>
#include <span>

namespace itomaki {
namespace {

std::atomic<qint64> decodeCount = 0;

const stbi_uc *dataOf(const QByteArray &bytes)
{
    return reinterpret_cast<const stbi_uc *>(bytes.constData());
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

bool isRunLengthBmp(const QByteArray &bytes)
{
    constexpr int compressionAt = 30;
    if (sniffFormat(bytes) != PictureFormat::Bmp || bytes.size() < compressionAt + 4)
        return false;
    const auto compression = qFromLittleEndian<quint32>(bytes.constData() + compressionAt);
    return compression == 1 || compression == 2;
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
    int width = 0;
    int height = 0;
    stbi_uc *pixels = stbi_load_from_memory(dataOf(bytes), int(bytes.size()), &width, &height, nullptr, STBI_rgb_alpha);
    if (!pixels)
        return {};
    return QImage(pixels, width, height, QImage::Format_RGBA8888, stbi_image_free, pixels)
        .convertToFormat(QImage::Format_ARGB32);
}

std::span<const QRgb> pixelsOf(const QImage &image)
{
    return {reinterpret_cast<const QRgb *>(image.constBits()), image.sizeInBytes() / sizeof(QRgb)};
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
    return format == PictureFormat::Png && decoded && size == artSpec(slot).size && offPalette(slot) == 0
        && isKeyedFor(slot);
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
    int width = 0;
    int height = 0;
    if (info.format == PictureFormat::Png && bytes.size() >= 24 && bytes.mid(12, 4) == "IHDR") {
        // stb_image refuses even to report the size of a very large PNG.
        width = qFromBigEndian<qint32>(bytes.constData() + 16);
        height = qFromBigEndian<qint32>(bytes.constData() + 20);
    } else if (info.format == PictureFormat::Webp) {
        width = webpSize(bytes).width();
        height = webpSize(bytes).height();
    } else if (!stbi_info_from_memory(dataOf(bytes), int(bytes.size()), &width, &height, nullptr)) {
        return info;
    }
    // A BMP that is stored top-down has a negative height.
    if (info.format == PictureFormat::Bmp && height < 0 && height != std::numeric_limits<int>::min())
        height = -height;
    if (width > 0 && height > 0) {
        info.size = {width, height};
        info.tooLarge = qint64(width) * height > limits::picturePixels;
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
    if (image.isNull() && isRunLengthBmp(bytes))
        return Error{Tr::tr("This BMP is compressed (RLE), which Itomaki cannot read. Save it as a PNG first.")};
    if (image.isNull())
        return Error{Tr::tr("The %1 file is damaged.").arg(formatName(info.format))};
    return image;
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
