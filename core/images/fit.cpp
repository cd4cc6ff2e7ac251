#include "core/images/fit.h"

#include "core/images/crop.h"
#include "core/images/orientation.h"
#include "core/images/palette.h"
#include "core/images/picture.h"
#include "core/images/tones.h"

#include <QSet>

namespace itomaki {
namespace {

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
            if (qAlpha(colour) == 0 || (spec.hasWindow && isWindowGreen(colour)))
                continue;
            wrong += !inkNear(colour, slightly);
            if (colours.size() <= 4)
                colours.insert(colour);
        }
    }
    return wrong * 10 <= count || colours.size() <= 4;
}

} // namespace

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
    if (const std::optional<QRect> grid = pixelGrid(picture.size(), spec.size);
        grid && isPixelArt(picture, *grid, spec))
        return {*grid, FitMethod::Snap};
    // With the accents, a photograph comes out nearly all magenta, unlike anything in the game.
    return {.crop = fillingCrop(picture.size(), spec.size), .accents = false};
}

FittedArt fitPicture(const QImage &picture, ArtSlot slot, const FitSettings &settings)
{
    const Tones tones = sampleTones(picture, slot, settings);
    return {inkTones(tones, settings), tones.strays};
}

Result<QByteArray> fitToSlot(const QByteArray &picture, ArtSlot slot)
{
    const Result<QImage> upright = uprightPicture(picture);
    if (!upright)
        return upright.error();
    return encodePng(fitPicture(*upright, slot, defaultFit(*upright, slot)).image);
}

QImage blankArt(ArtSlot slot)
{
    const ArtSpec &spec = artSpec(slot);
    QImage image(spec.size, QImage::Format_ARGB32);
    image.fill(spec.allowsTransparency ? 0 : ink::white);
    if (spec.hasWindow) {
        const QSize window = artSpec(ArtSlot::Background).size;
        for (int y = 0; y < window.height(); ++y)
            std::fill_n(reinterpret_cast<QRgb *>(image.scanLine(y)), window.width(), ink::window);
    }
    return image;
}

} // namespace itomaki
