#pragma once

#include "core/images/tones.h"

namespace itomaki {

/// Adjusts the tones and turns them into the game's colours.
QImage inkTones(Tones tones, const FitSettings &settings);

/// Where a pixel comes in a 4x4 pattern that fills up evenly, from 0 to 15.
int bayerRank(int x, int y);

} // namespace itomaki
