#pragma once

#include "core/schema/artslot.h"

#include <QImage>
#include <QMap>

#include <optional>

/// Knows pixel art, which is never dithered and only scaled by whole numbers. All of it needs QImage::Format_ARGB32.
namespace itomaki {

/// From a picture's own colours to the game's.
using ColourTable = QMap<QRgb, QRgb>;

struct PixelArt
{
    int block = 1; ///< The side of one of its pixels, if it has been saved enlarged.
    /// A proposal. Empty if it is in the game's colours, or nearly so.
    ColourTable colours;
};

/// Empty unless nine pixels in ten are close to the game's colours or it has few of its own, and its pixels are few
/// enough to be drawn one by one.
std::optional<PixelArt> asPixelArt(const QImage &picture, const ArtSpec &spec);

/// One to one where it fits, and otherwise at a whole multiple or fraction.
QRect pixelArtCrop(const QImage &picture, const PixelArt &art, const ArtSpec &spec);
/// The nearest crop that scales by a whole number and begins on a pixel.
QRectF onWholePixels(const QRectF &crop, QSize target);

} // namespace itomaki
