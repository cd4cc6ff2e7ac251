#include "core/images/fit.h"

#include "core/images/crop.h"
#include "core/images/figure.h"
#include "core/images/inking.h"
#include "core/images/keying.h"
#include "core/images/orientation.h"
#include "core/images/palette.h"
#include "core/images/picture.h"
#include "core/images/tones.h"

#include <QSet>

#include <span>

namespace itomaki {
namespace {

/// Whether nine edges in ten lie between blocks of that width. A drawing may have an exact multiple's size by chance.
bool isBlocky(const QImage &picture, int block)
{
    constexpr int edge = 64;
    qint64 edges = 0;
    qint64 aligned = 0;
    for (int y = block / 2; y < picture.height(); y += block) {
        const auto *row = reinterpret_cast<const QRgb *>(picture.constScanLine(y));
        for (int x = 1, width = picture.width(); x < width; ++x) {
            if (std::abs(qGray(row[x]) - qGray(row[x - 1])) > edge
                || std::abs(qAlpha(row[x]) - qAlpha(row[x - 1])) > edge) {
                ++edges;
                aligned += x % block == 0;
            }
        }
    }
    return aligned * 10 >= edges * 9;
}

/// The part of the picture whose pixels line up with the slot's, if there is one.
std::optional<QRect> pixelGrid(QSize picture, QSize target)
{
    const int down = picture.width() / target.width();
    const int up = target.width() / picture.width();
    if (picture == target * down || picture * up == target)
        return QRect({}, picture);
    // Scaling would ruin every pixel of a canvas that is merely a little too large.
    const QSize excess = picture - target;
    if (excess.isValid() && excess.width() * 10 <= target.width() && excess.height() * 10 <= target.height())
        return QRect({excess.width() / 2, excess.height() / 2}, target);
    return std::nullopt;
}

/// Whether nine pixels in ten are about right, or the picture has four colours of its own.
bool isPixelArt(const QImage &picture, const QRect &crop, const ArtSpec &spec)
{
    constexpr int slightly = 32;
    const int step = std::max(1, crop.width() / spec.size.width());
    qint64 count = 0;
    qint64 wrong = 0;
    QSet<QRgb> colours;
    for (int y = crop.top() + step / 2; y <= crop.bottom(); y += step) {
        for (int x = crop.left() + step / 2; x <= crop.right(); x += step) {
            const QRgb colour = picture.pixel(x, y);
            ++count;
            if (qAlpha(colour) == 0 || (spec.hasGreen() && isWindowGreen(colour)))
                continue;
            wrong += !inkNear(colour, slightly);
            if (colours.size() <= 4)
                colours.insert(colour);
        }
    }
    return wrong * 10 <= count || colours.size() <= 4;
}

/// The crop that puts a small figure into the middle of the slot, pixel for pixel, if there is room.
std::optional<QRect> cropAtOwnSize(const QRect &figure, QSize target)
{
    const QSize spare = target - figure.size();
    if (!spare.isValid())
        return std::nullopt;
    return QRect(figure.topLeft() - QPoint(spare.width() / 2, spare.height() / 2), target);
}

/// A character on plain paper is meant to be cut out of it.
int usualKnockOut(const QImage &picture, const ArtSpec &spec)
{
    const QRgb corner = picture.pixel(0, 0);
    const bool onPaper = spec.isKeyed() && qAlpha(corner) > 0 && !isWindowGreen(corner)
        && corner == picture.pixel(picture.width() - 1, 0);
    return onPaper ? FitSettings::usualKnockOut : 0;
}

} // namespace

QStringList fitMethodNames()
{
    return {"snap", "threshold", "ordered", "diffusion", "atkinson", "ink"};
}

QStringList behindNames()
{
    return {"nothing", "contrast", "white", "black"};
}

Result<QImage> uprightPicture(const QByteArray &bytes)
{
    const Result<QImage> picture = decodePicture(bytes);
    const QTransform turn = uprightTransform(bytes);
    if (!picture || turn.isIdentity())
        return picture;
    return picture->transformed(turn).convertToFormat(QImage::Format_ARGB32);
}

FitSettings defaultFit(const QImage &picture, ArtSlot slot)
{
    const ArtSpec &spec = artSpec(slot);
    const int knockOut = usualKnockOut(picture, spec);
    if (const std::optional<QRect> grid = pixelGrid(picture.size(), spec.size);
        grid && isPixelArt(picture, *grid, spec) && isBlocky(picture, std::max(1, grid->width() / spec.size.width())))
        return {.crop = *grid, .method = FitMethod::Snap, .knockOut = knockOut};
    // A layer has to stay where it is, to line up with its portrait.
    const bool cutOut = slot != ArtSlot::Layer && isCutOut(picture);
    if (const QRect figure = cutOut ? figureBounds(picture, 0) : QRect(); cutOut) {
        if (const std::optional<QRect> own = cropAtOwnSize(figure, spec.size); own && isPixelArt(picture, figure, spec))
            return {*own, FitMethod::Snap};
    }
    // With the accents, a photograph comes out nearly all magenta, unlike anything in the game.
    return {.crop = cutOut ? wholeFigure(picture, slot, 0) : fillingCrop(picture.size(), spec.size),
            .method = isLineArt(picture) ? FitMethod::InkLines : FitMethod::Diffusion,
            .accents = false,
            .knockOut = knockOut};
}

QRectF wholeFigure(const QImage &picture, ArtSlot slot, int knockOut)
{
    // With a little room, but for where the picture itself cuts the figure off.
    const QRect figure = figureBounds(picture, knockOut);
    const int room = std::max(figure.width(), figure.height()) / 40;
    return containingCrop((figure + (QMargins() + room)) & picture.rect(), picture.size(), artSpec(slot).size);
}

FittedArt fitPicture(const QImage &picture, ArtSlot slot, const FitSettings &settings)
{
    const Tones tones = sampleTones(picture, slot, settings);
    return {withKeyedEdges(inkTones(tones, settings), slot), tones.strays};
}

QRgb nearestAllowed(QRgb colour, const ArtSpec &spec, QRgb paper)
{
    if (qAlpha(colour) < 128)
        return spec.allowsTransparency ? ink::clear : paper;
    const QRgb opaque = colour | 0xFF000000;
    if (spec.isKeyed() && isWindowGreen(opaque))
        return ink::window;
    return isAllowed(opaque, spec) ? opaque : nearestInk(opaque);
}

QImage snappedToSlot(const QImage &picture, ArtSlot slot)
{
    const ArtSpec &spec = artSpec(slot);
    QImage snapped = picture.convertToFormat(QImage::Format_ARGB32);
    for (QRgb &pixel : std::span(reinterpret_cast<QRgb *>(snapped.bits()), snapped.sizeInBytes() / sizeof(QRgb)))
        pixel = nearestAllowed(pixel, spec, ink::clear);
    return snapped;
}

bool isPieceOfArt(const QImage &picture, QSize room, ArtSlot slot)
{
    return (room - picture.size()).isValid() && isPixelArt(picture, picture.rect(), artSpec(slot));
}

QImage blankArt(ArtSlot slot)
{
    const ArtSpec &spec = artSpec(slot);
    QImage image(spec.size, QImage::Format_ARGB32);
    image.fill(emptyColour(spec, ink::white));
    if (spec.hasWindow) {
        const QSize window = artSpec(ArtSlot::Background).size;
        for (int y = 0; y < window.height(); ++y)
            std::fill_n(reinterpret_cast<QRgb *>(image.scanLine(y)), window.width(), ink::window);
    }
    return image;
}

} // namespace itomaki
