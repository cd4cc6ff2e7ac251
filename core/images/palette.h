#pragma once

#include "core/schema/artslot.h"

#include <QImage>

#include <array>
#include <optional>

namespace itomaki {

/// The colours that art is drawn in. The game maps the first four to the player's palette.
namespace ink {
constexpr QRgb black = 0xFF000000;
constexpr QRgb white = 0xFFFFFFFF;
constexpr QRgb light = 0xFFFF40FF;
constexpr QRgb dark = 0xFFC000C0;
constexpr QRgb window = 0xFF40FF40; ///< Also a character's key colour.
constexpr QRgb clear = 0;
/// From dark to light.
inline constexpr std::array ramp{black, dark, light, white};
} // namespace ink

constexpr bool isInk(QRgb colour)
{
    return colour == ink::black || colour == ink::white || colour == ink::light || colour == ink::dark;
}

/// The window's exact green is not documented, so any strong one counts.
constexpr bool isWindowGreen(QRgb colour)
{
    return qAlpha(colour) == 255 && qGreen(colour) >= 160 && qRed(colour) * 2 <= qGreen(colour)
        && qBlue(colour) * 2 <= qGreen(colour);
}

/// What may be painted in a slot: the four colours, then transparency or green where it has that.
QList<QRgb> coloursFor(ArtSlot slot);
constexpr bool isAllowed(QRgb colour, const ArtSpec &spec)
{
    // Without branches, which dithering would have mispredicted at every other pixel.
    const int inked = (colour == ink::black) + (colour == ink::white) + (colour == ink::light) + (colour == ink::dark);
    return inked > 0 || (spec.allowsTransparency && qAlpha(colour) == 0) || (spec.hasWindow && isWindowGreen(colour))
        || (spec.isKeyed() && colour == ink::window);
}

/// What shows nothing in a slot, or else `paper`.
constexpr QRgb emptyColour(const ArtSpec &spec, QRgb paper)
{
    if (spec.isKeyed())
        return ink::window;
    return spec.allowsTransparency ? ink::clear : paper;
}

struct Palette
{
    QString name; ///< As on the command line and in the settings.
    QString label;
    std::array<QRgb, 4> colours; ///< For black, white, the light and the dark accent.
};

/// The first is the raw colours.
const QList<Palette> &palettes();
/// One of those, or an author's own, whose name is its colours: `3F352D,B3AB98,A83D33,7B8779`.
std::optional<Palette> findPalette(const QString &name);
Palette ownPalette(const std::array<QRgb, 4> &colours);
/// A game-like one, for where the author has chosen none.
inline const Palette &defaultPalette()
{
    return palettes()[1];
}

/// The palette itself if its four colours differ, else the one that a 1-bit palette is cut down from.
Palette withAccents(const Palette &palette);

/// As in the game, any colour but the four stays as it is.
QImage inPalette(const QImage &image, const Palette &palette);

} // namespace itomaki
