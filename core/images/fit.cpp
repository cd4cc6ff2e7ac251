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
    if (const std::optional<PixelArt> art = asPixelArt(picture, spec))
        return {.crop = pixelArtCrop(picture, *art, spec),
                .method = FitMethod::Snap,
                .knockOut = knockOut,
                .colours = art->colours};

    // A layer has to stay where it is, to line up with its portrait.
    const bool cutOut = slot != ArtSlot::Layer && isCutOut(picture);
    // With the accents, a photograph comes out nearly all magenta, unlike anything in the game.
    return {.crop = cutOut ? wholeFigure(picture, slot, 0) : fillingCrop(picture.size(), spec.size),
            .method = FitMethod::InkLines,
            .accents = false,
            .knockOut = knockOut,
            .stretches = true};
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
    const ColourTable colours = asPixelArt(snapped, spec).value_or(PixelArt()).colours;
    for (QRgb &pixel : std::span(reinterpret_cast<QRgb *>(snapped.bits()), snapped.sizeInBytes() / sizeof(QRgb)))
        pixel = nearestAllowed(colours.value(pixel, pixel), spec, ink::clear);
    return snapped;
}

bool isPieceOfArt(const QImage &picture, QSize room, ArtSlot slot)
{
    return (room - picture.size()).isValid()
        && asPixelArt(picture.convertToFormat(QImage::Format_ARGB32), artSpec(slot));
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
