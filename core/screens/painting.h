#pragma once

#include "core/screens/layout.h"

namespace itomaki {

/// The screen in the raw colours, as QImage::Format_RGB32. Text that overflows is marked in red.
QImage paintLayout(const Layout &layout, int tick = 0);

/// paintLayout() over a picture of the screen's size.
void paintOnto(QImage &screen, const Layout &layout, int tick = 0);

} // namespace itomaki
