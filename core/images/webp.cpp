#include "core/images/webp.h"

#include <webp/decode.h>
#include <webp/demux.h>
#include <webp/encode.h>

#include <memory>

namespace itomaki {
namespace {

WebPData webpData(const QByteArray &bytes)
{
    return {reinterpret_cast<const uint8_t *>(bytes.constData()), size_t(bytes.size())};
}

} // namespace

bool isWebp(const QByteArray &bytes)
{
    return bytes.startsWith("RIFF") && bytes.mid(8, 4) == "WEBP";
}

QSize webpSize(const QByteArray &bytes)
{
    const WebPData data = webpData(bytes);
    QSize size;
    return WebPGetInfo(data.bytes, data.size, &size.rwidth(), &size.rheight()) ? size : QSize();
}

QImage decodeWebp(const QByteArray &bytes)
{
    const WebPData data = webpData(bytes);
    const std::unique_ptr<WebPDemuxer, decltype(&WebPDemuxDelete)> demuxer(WebPDemux(&data), WebPDemuxDelete);
    WebPIterator frame;
    if (!demuxer || !WebPDemuxGetFrame(demuxer.get(), 1, &frame))
        return {};
    QImage image(webpSize(bytes), QImage::Format_RGBA8888);
    if (!image.rect().contains(QRect(frame.x_offset, frame.y_offset, frame.width, frame.height)))
        return {};
    image.fill(0);
    const qsizetype offset = frame.y_offset * image.bytesPerLine() + frame.x_offset * qsizetype(sizeof(QRgb));
    if (!WebPDecodeRGBAInto(frame.fragment.bytes, frame.fragment.size, image.bits() + offset,
                            size_t(image.sizeInBytes() - offset), int(image.bytesPerLine())))
        return {};
    image.convertTo(QImage::Format_ARGB32);
    return image;
}

QByteArray encodeWebp(const QImage &image)
{
    constexpr float quality = 92;
    const QImage rgba = image.convertToFormat(QImage::Format_RGBA8888);
    uint8_t *output = nullptr;
    const size_t size =
        WebPEncodeRGBA(rgba.constBits(), rgba.width(), rgba.height(), int(rgba.bytesPerLine()), quality, &output);
    QByteArray bytes(reinterpret_cast<const char *>(output), qsizetype(size));
    WebPFree(output);
    return bytes;
}

} // namespace itomaki
