#pragma once

#include "core/base/result.h"
#include "core/images/pixelart.h"
#include "core/schema/artslot.h"

#include <QImage>

namespace itomaki {

enum class FitMethod {
    Snap,      ///< Each pixel takes the nearest colour, and none is blended with its neighbours.
    Threshold, ///< Flat areas of tone.
    Ordered,
    Diffusion,
    Atkinson, ///< Drops a quarter of the error, which keeps highlights and shadows clean.
    InkLines, ///< Outlines in black, and a few even screens for the shades.
};

/// What takes the place of transparent pixels, and of the room around the picture.
enum class Behind {
    Nothing,  ///< Transparency or the green window. A slot that has neither gets Contrast.
    Contrast, ///< Black behind light ink and white behind dark. Ink that would still vanish is outlined.
    White,
    Black,
};

/// As on the command line and in the sidecar, in the order of the enums.
QStringList fitMethodNames();
QStringList behindNames();

struct FitSettings
{
    static constexpr int usualKnockOut = 16;

    QRectF crop; ///< In the picture's pixels. It may reach beyond them.
    FitMethod method = FitMethod::Diffusion;
    int brightness = 0; ///< From -100 to 100, like the contrast.
    int contrast = 0;
    /// From 1 to 99. For FitMethod::Threshold, the percentage of the way at which a tone turns into the next. For
    /// FitMethod::InkLines, how faint a line may be.
    int threshold = 50;
    bool accents = true; ///< Four colours instead of two.
    Behind behind = Behind::Nothing;
    int knockOut = 0; ///< The tolerance with which a plain background is made transparent; see KnockOut.
    bool knocksOutEnclosed = false;
    /// Stretches the tones from black to white, and tells colours of equal brightness apart.
    bool stretches = false;
    bool inverts = false;
    /// In degrees. With it, the accents go to what has that hue instead of to the middle tones.
    std::optional<int> accentHue;
    ColourTable colours; ///< For FitMethod::Snap.

    bool operator==(const FitSettings &) const = default;
};

struct FittedArt
{
    QImage image;
    QList<QPoint> strays; ///< For FitMethod::Snap: the pixels that were off the palette.
};

/// Decodes a picture and turns it the way up that its camera noted.
Result<QImage> uprightPicture(const QByteArray &bytes);

/// Snaps pixel art, and inks anything else. Keeps all of a figure on transparency, and of another picture what fills
/// the slot.
FitSettings defaultFit(const QImage &picture, ArtSlot slot);
/// The crop that leaves out nothing but transparency and what is knocked out.
QRectF wholeFigure(const QImage &picture, ArtSlot slot, int knockOut);

/// Valid art from a QImage::Format_ARGB32 picture, in a time that does not depend on the picture's size.
FittedArt fitPicture(const QImage &picture, ArtSlot slot, const FitSettings &settings);

/// The nearest colour that the slot allows; `paper` for a transparent one where it allows none.
QRgb nearestAllowed(QRgb colour, const ArtSpec &spec, QRgb paper);

/// A picture of any size in the slot's colours, pixel for pixel. Where the slot has no transparency, it still keeps its
/// own, to be laid over other art.
QImage snappedToSlot(const QImage &picture, ArtSlot slot);

/// Whether a picture is pixel art that fits into `room`, and so can be laid over art without being fitted.
bool isPieceOfArt(const QImage &picture, QSize room, ArtSlot slot);

/// Valid art with nothing drawn on it yet.
QImage blankArt(ArtSlot slot);

} // namespace itomaki
