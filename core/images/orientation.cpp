#include "core/images/orientation.h"
#include "core/images/webp.h"

#include <QtEndian>

#include <array>

namespace itomaki {
namespace {

/// Zero where the bytes end too soon.
template <typename T>
qint64 numberAt(const QByteArray &bytes, qint64 at, bool bigEndian = true)
{
    if (at + qint64(sizeof(T)) > bytes.size())
        return 0;
    return bigEndian ? qFromBigEndian<T>(bytes.constData() + at) : qFromLittleEndian<T>(bytes.constData() + at);
}

QByteArray exifBlock(const QByteArray &jpeg)
{
    constexpr int exifMarker = 0xFFE1;
    constexpr int startOfScan = 0xFFDA;
    for (qint64 at = 2;; at += 2 + numberAt<quint16>(jpeg, at + 2)) {
        const qint64 marker = numberAt<quint16>(jpeg, at);
        if (marker < 0xFF00 || marker == startOfScan)
            return {};
        if (marker == exifMarker && jpeg.mid(at + 4, 4) == "Exif")
            return jpeg.mid(at + 2, numberAt<quint16>(jpeg, at + 2)).mid(8);
    }
}

QByteArray exifChunk(const QByteArray &webp)
{
    for (qint64 at = 12; at < webp.size();) {
        const qint64 size = numberAt<quint32>(webp, at + 4, false);
        if (webp.mid(at, 4) == "EXIF")
            return webp.mid(at + 8, size).mid(webp.mid(at + 8, 4) == "Exif" ? 6 : 0);
        at += 8 + size + size % 2;
    }
    return {};
}

qint64 orientationIn(const QByteArray &exif)
{
    constexpr int orientationTag = 0x0112;
    constexpr int tagSize = 12;
    const bool bigEndian = exif.startsWith("MM");
    const qint64 directory = numberAt<quint32>(exif, 4, bigEndian);
    for (qint64 index = 0; index < numberAt<quint16>(exif, directory, bigEndian); ++index) {
        const qint64 tag = directory + 2 + index * tagSize;
        if (numberAt<quint16>(exif, tag, bigEndian) == orientationTag)
            return numberAt<quint16>(exif, tag + 8, bigEndian);
    }
    return 0;
}

} // namespace

QTransform uprightTransform(const QByteArray &bytes)
{
    const qint64 orientation = orientationIn(bytes.startsWith("\xFF\xD8") ? exifBlock(bytes)
                                                 : isWebp(bytes)          ? exifChunk(bytes)
                                                                          : QByteArray());
    if (orientation < 2 || orientation > 8)
        return {};
    constexpr std::array<std::array<double, 4>, 7> matrices{
        {{-1, 0, 0, 1}, {-1, 0, 0, -1}, {1, 0, 0, -1}, {0, 1, 1, 0}, {0, 1, -1, 0}, {0, -1, -1, 0}, {0, -1, 1, 0}}};
    const auto &[m11, m12, m21, m22] = matrices[orientation - 2];
    return {m11, m12, m21, m22, 0, 0};
}

} // namespace itomaki
