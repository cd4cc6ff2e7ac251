#pragma once

#include "core/images/fit.h"

#include <vector>

namespace itomaki {

/// A picture at its slot's size, as the tones that the player's palette will give it.
struct Tones
{
    /// No colour that art can have.
    static constexpr QRgb toned = 1;

    QSize size;
    std::vector<float> values; ///< Row by row, from 0 for black to 1 for white.
    std::vector<QRgb> fixed;   ///< The colour of each pixel that is not the figure's; `toned` for the others.
    std::vector<QRgb> colours; ///< As the picture has them.
    QList<QPoint> strays;
};

/// Crops, scales, and fills in what lies behind. The accents count as a third and two thirds, so that valid art keeps
/// its colours.
Tones sampleTones(const QImage &picture, ArtSlot slot, const FitSettings &settings);

/// The one of the four colours that lies within `distance` in RGB, or 0.
QRgb inkNear(QRgb colour, int distance);
/// The one that is near in RGB, or else in tone.
QRgb nearestInk(QRgb colour);

} // namespace itomaki
