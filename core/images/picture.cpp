#include "core/images/picture.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/images/keying.h"
#include "core/images/layered.h"
#include "core/images/palette.h"
#include "core/images/webp.h"

#include <QBuffer>
#include <QImageReader>
#include <QMutex>
#include <QResource>
#include <QtEndian>

#include <stb_image.h>
#include <stb_image_write.h>

#include <algorithm>
#include <atomic>
#include <mutex>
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

bool isDeepPng(const QByteArray &bytes)
{
    constexpr int depthAt = 24;
    return sniffFormat(bytes) == PictureFormat::Png && bytes.size() > depthAt && bytes[depthAt] == 16;
}

/// At the limit, stb_image needs a gigabyte for 16 bits a channel. Qt's reader needs half, and the rows are then
/// narrowed where they lie.
QImage decodeDeepPng(QByteArray bytes, QSize size)
{
    const size_t rowBytes = size_t(size.width()) * sizeof(QRgb);
    std::unique_ptr<uchar, void (*)(void *)> memory(static_cast<uchar *>(std::malloc(2 * rowBytes * size.height())),
                                                    std::free);
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, "PNG");
    QImage deep(memory.get(), size.width(), size.height(), qsizetype(2 * rowBytes), reader.imageFormat());
    if (!memory || !reader.read(&deep) || deep.size() != size)
        return {};
    for (int y = 0; y < size.height(); ++y)
        std::memcpy(memory.get() + y * rowBytes,
                    deep.copy(0, y, size.width(), 1).convertToFormat(QImage::Format_ARGB32).constBits(), rowBytes);
    auto *pixels = static_cast<uchar *>(std::realloc(memory.release(), rowBytes * size.height()));
    return {pixels, size.width(), size.height(), QImage::Format_ARGB32, std::free, pixels};
}

/// Pictures are decoded side by side, and two at the limit would take a gigabyte.
QMutex *turnFor(const PictureInfo &header)
{
    static QMutex oneLargePicture;
    return header.isLarge() ? &oneLargePicture : nullptr;
}

bool isColourPng(const QByteArray &bytes)
{
    constexpr int typeAt = 25;
    constexpr int colourBit = 2;
    return sniffFormat(bytes) == PictureFormat::Png && bytes.size() > typeAt && (bytes[typeAt] & colourBit) != 0;
}

/// As QImage::Format_ARGB32, or QImage::Format_RGB888 if the file has just that.
QImage decodePixels(const QByteArray &bytes, const PictureInfo &header)
{
    if (header.isLarge() && isDeepPng(bytes))
        return decodeDeepPng(bytes, header.size);
    if (isWebp(bytes))
        return decodeWebp(bytes);
    int width = 0;
    int height = 0;
    int channels = 0;
    // Adding the alpha to a PNG is a quarter of stb_image's time, and next to none of Qt's.
    const int wanted = isColourPng(bytes) ? STBI_default : STBI_rgb_alpha;
    stbi_uc *pixels = stbi_load_from_memory(dataOf(bytes), int(bytes.size()), &width, &height, &channels, wanted);
    if (!pixels)
        return {};
    if (wanted == STBI_default && channels == STBI_rgb)
        return {pixels, width, height, qsizetype(width) * STBI_rgb, QImage::Format_RGB888, stbi_image_free, pixels};
    // Reordering in place spares a second buffer, which is 256 MiB at the limit.
    for (quint32 &pixel : std::span(reinterpret_cast<quint32 *>(pixels), size_t(width) * height)) {
        const quint32 abgr = qFromLittleEndian(pixel);
        pixel = (abgr & 0xFF00FF00) | (abgr << 16 & 0xFF0000) | (abgr >> 16 & 0xFF);
    }
    return {pixels, width, height, QImage::Format_ARGB32, stbi_image_free, pixels};
}

std::span<const QRgb> pixelsOf(const QImage &image)
{
    return {reinterpret_cast<const QRgb *>(image.constBits()), image.sizeInBytes() / sizeof(QRgb)};
}

/// Without branches, so that it takes several pixels at a time.
quint32 countInked(const QImage &image)
{
    quint32 inked = 0;
    for (const QRgb pixel : pixelsOf(image))
        inked += (pixel == ink::black) + (pixel == ink::white) + (pixel == ink::light) + (pixel == ink::dark);
    return inked;
}

/// Nearly all art is clean. Strip by strip, proving that takes no memory for a second picture.
bool isAllInk(const QImage &image)
{
    constexpr int rowsInStrip = 16;
    for (int top = 0; top < image.height(); top += rowsInStrip) {
        const int rows = std::min(rowsInStrip, image.height() - top);
        const QImage strip(image.constScanLine(top), image.width(), rows, image.bytesPerLine(), image.format());
        if (countInked(strip.convertToFormat(QImage::Format_ARGB32)) != quint32(image.width() * rows))
            return false;
    }
    return true;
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

PictureInfo inspectPicture(const QByteArray &bytes, const std::function<void(const QImage &)> &look)
{
    PictureInfo info = pictureHeader(bytes);
    if (!info.size.isValid() || info.tooLarge)
        return info;
    ++decodeCount;
    const QMutexLocker locker(turnFor(info));
    QImage image = decodePixels(bytes, info);
    if (look) {
        image.convertTo(QImage::Format_ARGB32);
        look(image);
    }
    if (const PictureFormat format = info.format; !image.isNull()) {
        info = inspectPixels(image);
        info.format = format;
    }
    return info;
}

PictureInfo inspectPixels(const QImage &picture)
{
    PictureInfo info{.format = PictureFormat::Png, .size = picture.size(), .decoded = true};
    if (isAllInk(picture))
        return info;
    const QImage image = picture.convertToFormat(QImage::Format_ARGB32);
    const std::span pixels = pixelsOf(image);
    for (const QRgb pixel : pixels) {
        info.transparent += qAlpha(pixel) == 0;
        info.translucent += qAlpha(pixel) > 0 && qAlpha(pixel) < 255;
        info.green += isWindowGreen(pixel);
        info.keyColoured += pixel == ink::window;
    }
    for (const KeyedEdges edges : {KeyedEdges::AllButBottom, KeyedEdges::All}) {
        if (info.keyColoured > 0 && !strayOnEdges(image, edges))
            info.keyed = edges;
    }
    info.foreign = qint64(pixels.size()) - countInked(image) - info.transparent - info.green;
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
    ++decodeCount;
    const QMutexLocker locker(turnFor(info));
    const QImage image =
        info.size.isValid() ? decodePixels(bytes, info).convertToFormat(QImage::Format_ARGB32) : QImage();
    if (image.isNull() && isRunLengthBmp(bytes))
        return Error{Tr::tr("This BMP is compressed (RLE), which Itomaki cannot read. Save it as a PNG first.")};
    if (image.isNull())
        return Error{Tr::tr("The %1 file is damaged.").arg(formatName(info.format))};
    return image;
}

QImage builtInPicture(const QString &resource)
{
    return decodePixels(QResource(resource).uncompressedData(), {})
        .convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

QByteArray encodePng(const QImage &image)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    image.save(&buffer, "PNG");
    return buffer.data();
}

QByteArray encodeArt(const QImage &image)
{
    static std::once_flag once;
    std::call_once(once, [] { stbi_write_force_png_filter = 0; });
    const bool opaque = std::ranges::all_of(pixelsOf(image), [](QRgb pixel) { return qAlpha(pixel) == 255; });
    const QImage rows = image.convertToFormat(opaque ? QImage::Format_RGB888 : QImage::Format_RGBA8888);
    QByteArray bytes;
    const auto append = [](void *to, void *data, int size) {
        static_cast<QByteArray *>(to)->append(static_cast<const char *>(data), size);
    };
    stbi_write_png_to_func(append, &bytes, rows.width(), rows.height(), opaque ? 3 : 4, rows.constBits(),
                           int(rows.bytesPerLine()));
    return bytes;
}

qint64 decodedPictureCount()
{
    return decodeCount;
}

} // namespace itomaki
