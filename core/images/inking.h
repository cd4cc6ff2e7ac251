#pragma once

#include "core/images/tones.h"

namespace itomaki {

/// Adjusts the tones and turns them into the game's colours.
QImage inkTones(Tones tones, FitSettings settings);

} // namespace itomaki
