#pragma once

#include "core/images/fit.h"

#include <vector>

namespace itomaki {

/// A picture at its slot's size, as the tones that the player's palette will give it.
struct Tones
{
    QSize size;
    std::vector<float> values; ///< Row by row, from 0 for black to 1 for white.
    QImage cutOuts;            ///< Holds the pixels that have no tone, and black at the others.
    QList<QPoint> strays;
};

/// Crops and scales. The accents count as a third and two thirds, so that valid art keeps its colours.
Tones sampleTones(const QImage &picture, ArtSlot slot, const FitSettings &settings);

/// Adjusts the tones and turns them into the game's colours.
QImage inkTones(Tones tones, const FitSettings &settings);

/// The one of the four colours that lies within `distance` in RGB, or 0.
QRgb inkNear(QRgb colour, int distance);

} // namespace itomaki
