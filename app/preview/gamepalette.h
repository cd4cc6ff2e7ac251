#pragma once

#include "core/base/setting.h"
#include "core/images/palette.h"

class QComboBox;

namespace itomaki {

/// By its name, the palette that the game's screens and art are shown in.
inline const Setting<QString> paletteSetting{"preview/palette"};

Palette gamePalette();

/// A choice of palettes that starts on `first`, and calls `chosen` when it changes.
QComboBox *createPaletteBox(const Palette &first, const std::function<void(const Palette &)> &chosen);

} // namespace itomaki
