#pragma once

#include "core/screens/font.h"
#include "core/screens/screen.h"

namespace itomaki {

/// A mystery whose texts number their columns and lines and whose pictures are grids, so that a screenshot of the
/// game shows each box's true size. It is the same whatever the author has corrected.
Item rulerMystery();

/// One of each layout, with a title that tells it from the others.
QList<std::pair<QString, Screen>> rulerScreens(const Item &ruler);

/// Ticks, and at every 50 pixels a number that ends there. Each is a word, so the game may wrap after any.
QString columnRuler(int width, font::Face face = font::Face::Text);

} // namespace itomaki
