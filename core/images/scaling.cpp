#include "core/images/scaling.h"

#include <cmath>

namespace itomaki {

namespace {

/// The source pixel that a pixel of the enlargement begins in, and how much of it lies in the next, out of 256.
struct Overlap
{
    int first = 0;
    int second = 0;
    uint weight = 0;
};

std::vector<Overlap> sharesOf(int from, int to)
{
    std::vector<Overlap> shares;
    for (qint64 pixel = 0; pixel < to; ++pixel) {
        const int first = int(pixel * from / to);
        const qint64 beyond = std::max<qint64>(0, (pixel + 1) * from - (first + 1LL) * to);
        shares.push_back({first, std::min(first + 1, from - 1), uint(beyond * 256 / from)});
    }
    return shares;
}

QRgb blend(QRgb first, QRgb second, uint weight)
{
    constexpr uint pair = 0x00FF00FF;
    const auto mix = [weight](uint one, uint other) {
        return ((one & pair) * (256 - weight) + (other & pair) * weight) >> 8 & pair;
    };
    return mix(first, second) | mix(first >> 8, second >> 8) << 8;
}

/// Several times faster than QImage::scaled().
QImage multiplied(const QImage &picture, int across, int down)
{
    QImage scaled(picture.width() * across, picture.height() * down, picture.format());
    for (int y = 0; y < picture.height(); ++y) {
        const auto *from = reinterpret_cast<const QRgb *>(picture.constScanLine(y));
        auto *row = reinterpret_cast<QRgb *>(scaled.scanLine(y * down));
        for (int copy = 0; copy < across; ++copy) {
            for (int x = 0, width = picture.width(); x < width; ++x)
                row[x * across + copy] = from[x];
        }
        for (int copy = 1; copy < down; ++copy)
            std::copy_n(row, scaled.width(), reinterpret_cast<QRgb *>(scaled.scanLine(y * down + copy)));
    }
    return scaled;
}

} // namespace

double fittingScale(QSize picture, QSizeF room)
{
    constexpr double leastShare = 0.85;
    const double fit = std::min(room.width() / picture.width(), room.height() / picture.height());
    return std::floor(fit) >= fit * leastShare ? std::floor(fit) : fit;
}

QImage scaledSharply(const QImage &picture, QSize size)
{
    if (size.width() < picture.width() || size.height() < picture.height())
        return picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    if (picture.isNull() || picture.depth() != 32)
        return picture.scaled(size);
    if (size.width() % picture.width() == 0 && size.height() % picture.height() == 0)
        return multiplied(picture, size.width() / picture.width(), size.height() / picture.height());

    // Qt enlarges either unevenly or with every edge blurred.
    const QImage source = picture.convertToFormat(QImage::Format_RGB32);
    const std::vector<Overlap> columns = sharesOf(source.width(), size.width());
    QImage wide(size.width(), source.height(), QImage::Format_RGB32);
    for (int y = 0; y < source.height(); ++y) {
        const auto *from = reinterpret_cast<const QRgb *>(source.constScanLine(y));
        std::ranges::transform(columns, reinterpret_cast<QRgb *>(wide.scanLine(y)), [from](const Overlap &share) {
            return blend(from[share.first], from[share.second], share.weight);
        });
    }
    QImage scaled(size, QImage::Format_RGB32);
    int y = 0;
    for (const Overlap &row : sharesOf(source.height(), size.height())) {
        const auto *upper = reinterpret_cast<const QRgb *>(wide.constScanLine(row.first));
        std::transform(upper, upper + size.width(), reinterpret_cast<const QRgb *>(wide.constScanLine(row.second)),
                       reinterpret_cast<QRgb *>(scaled.scanLine(y++)),
                       [&row](QRgb one, QRgb other) { return blend(one, other, row.weight); });
    }
    return scaled;
}

} // namespace itomaki
