#include "core/images/pixelart.h"

#include "core/images/figure.h"
#include "core/images/palette.h"
#include "core/images/tones.h"

#include <QSet>

#include <cmath>

namespace itomaki {
namespace {

constexpr int mostOwnColours = 32;
constexpr int longestPixelArt = 640;

/// The largest width of blocks between which nine edges in ten lie, across and down.
int blockSide(const QImage &picture, QSize target)
{
    constexpr int largest = 32;
    constexpr int edge = 48;
    const auto differ = [](QRgb one, QRgb other) {
        return std::abs(qGray(one) - qGray(other)) > edge || std::abs(qAlpha(one) - qAlpha(other)) > edge;
    };
    std::vector<qint64> edgesAt(std::max(picture.width(), picture.height()));
    const int step = 1 + int(edgesAt.size()) / 256;
    for (int y = 0; y < picture.height(); y += step) {
        for (int x = 1; x < picture.width(); ++x)
            edgesAt[x] += differ(picture.pixel(x, y), picture.pixel(x - 1, y));
    }
    for (int x = 0; x < picture.width(); x += step) {
        for (int y = 1; y < picture.height(); ++y)
            edgesAt[y] += differ(picture.pixel(x, y), picture.pixel(x, y - 1));
    }
    // A few edges line up by chance.
    const bool hasManyEdges = std::ssize(edgesAt) - std::ranges::count(edgesAt, 0) >= 6;
    for (int block = largest; block > 1; --block) {
        if (!hasManyEdges && picture.size() != target * block)
            continue;
        qint64 balance = 0;
        for (int at = 0; at < std::ssize(edgesAt); ++at)
            balance += at % block == 0 ? edgesAt[at] : -9 * edgesAt[at];
        if (picture.width() % block == 0 && picture.height() % block == 0 && balance >= 0)
            return block;
    }
    return 1;
}

/// Spreads them from black to white. Up to four stay apart.
ColourTable proposedColours(QList<QRgb> colours)
{
    std::ranges::sort(colours, {}, [](QRgb colour) { return std::pair(qGray(colour), colour); });
    const int darkest = qGray(colours.first());
    const double range = std::max(1, qGray(colours.last()) - darkest);
    ColourTable table;
    for (int rank = 0; rank < colours.size(); ++rank) {
        const double share = colours.size() == 1 ? qGray(colours[rank]) / 255.0
            : colours.size() <= 4                ? rank / double(colours.size() - 1)
                                                 : (qGray(colours[rank]) - darkest) / range;
        table.insert(colours[rank], isInk(colours[rank]) ? colours[rank] : ink::ramp.at(qRound(share * 3)));
    }
    return table;
}

} // namespace

std::optional<PixelArt> asPixelArt(const QImage &picture, const ArtSpec &spec)
{
    constexpr int slightly = 32;
    const int block = blockSide(picture, spec.size);
    if (std::max(picture.width(), picture.height()) > longestPixelArt * block)
        return std::nullopt;
    qint64 count = 0;
    qint64 wrong = 0;
    QSet<QRgb> colours;
    bool isPlain = true;
    for (int y = block / 2; y < picture.height(); y += block) {
        for (int x = block / 2; x < picture.width(); x += block) {
            const QRgb colour = picture.pixel(x, y);
            isPlain = isPlain && colour == picture.pixel(0, 0);
            if (qAlpha(colour) == 0 || (spec.hasGreen() && isWindowGreen(colour)))
                continue;
            ++count;
            wrong += !inkNear(colour, slightly);
            if (colours.size() <= mostOwnColours)
                colours.insert(colour);
        }
    }
    if (isPlain && picture.size() != spec.size * block && (wrong > 0 || count == 0))
        return std::nullopt;
    // A soft edge tells a drawing, however few its colours.
    const bool hasFew = colours.size() <= mostOwnColours
        && std::ranges::all_of(colours, [](QRgb colour) { return qAlpha(colour) == 255; });
    if (wrong * 10 <= count && (wrong == 0 || !hasFew || colours.size() > 4))
        return PixelArt{block};
    return hasFew ? std::optional(PixelArt{block, proposedColours(colours.values())}) : std::nullopt;
}

QRect pixelArtCrop(const QImage &picture, const PixelArt &art, const ArtSpec &spec)
{
    const QSize target = spec.size;
    const int down = picture.width() / target.width();
    const int up = target.width() / picture.width();
    if ((picture.size() == target * down && art.block % down == 0) || picture.size() * up == target)
        return picture.rect();

    // A layer has to stay where it is, to line up with its portrait.
    const bool isFigure = spec.slot != ArtSlot::Layer && isCutOut(picture);
    const QRect kept = isFigure ? figureBounds(picture, 0) : picture.rect();
    const auto fitsAt = [&](int scale) { return (target * scale - kept.size()).isValid(); };
    // A scene loses less by a crop than by a reduction, unless hardly anything of it would be left.
    const auto keepsEnoughAt = [&](int scale) {
        return 12LL * target.width() * target.height() * scale * scale >= qint64(kept.width()) * kept.height();
    };
    int scale = 1;
    while (scale < art.block && (art.block % scale != 0 || !fitsAt(scale)))
        ++scale;
    while (isFigure ? !fitsAt(scale) : !keepsEnoughAt(scale))
        scale += art.block;

    const QSize spare = target * scale - kept.size();
    const bool standsOnEdge = isFigure && kept.bottom() == picture.rect().bottom() && kept.top() > 0;
    const QPoint corner =
        kept.topLeft() - QPoint(spare.width() / 2, standsOnEdge ? spare.height() : spare.height() / 2);
    return onWholePixels(QRect(corner, target * scale), target).toRect();
}

QRectF onWholePixels(const QRectF &crop, QSize target)
{
    const double scale = crop.width() / target.width();
    const QSizeF size = scale >= 1 ? QSizeF(target) * std::round(scale) : QSizeF(target) / std::round(1 / scale);
    return {QPointF((crop.center() - QRectF({}, size).center()).toPoint()), size};
}

} // namespace itomaki
