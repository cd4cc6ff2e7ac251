#pragma once

#include "core/base/result.h"
#include "core/schema/artslot.h"

#include <QImage>

namespace itomaki {

enum class FitMethod {
    Snap,      ///< Each pixel takes the nearest colour, and none is blended with its neighbours.
    Threshold, ///< Flat areas of tone.
    Ordered,
    Diffusion,
};

struct FitSettings
{
    QRectF crop; ///< In the picture's pixels.
    FitMethod method = FitMethod::Diffusion;
    int brightness = 0; ///< From -100 to 100, like the contrast.
    int contrast = 0;
    int threshold = 50;  ///< For FitMethod::Threshold: the percentage of the way at which a tone turns into the next.
    bool accents = true; ///< Four colours instead of two.
    bool cutOuts = true; ///< Keeps transparency and the green window, where the slot has them.

    bool operator==(const FitSettings &) const = default;
};

struct FittedArt
{
    QImage image;
    QList<QPoint> strays; ///< For FitMethod::Snap: the pixels that were off the palette.
};

/// Decodes a picture and turns it the way up that its camera noted.
Result<QImage> uprightPicture(const QByteArray &bytes);

/// Snaps pixel art that is nearly right or an exact multiple; crops anything else to fill the slot, and dithers it.
FitSettings defaultFit(const QImage &picture, ArtSlot slot);

/// Valid art from a QImage::Format_ARGB32 picture, in a time that does not depend on the picture's size.
FittedArt fitPicture(const QImage &picture, ArtSlot slot, const FitSettings &settings);

/// A picture's file as a valid PNG for the slot, by the default settings.
Result<QByteArray> fitToSlot(const QByteArray &picture, ArtSlot slot);

/// Valid art with nothing drawn on it yet.
QImage blankArt(ArtSlot slot);

} // namespace itomaki
