#pragma once

#include <QImage>

/// Our own rendering of an outcome's effects, since nobody here has seen the game's. Each flashes once at most, and the
/// glitch changes three times a second.
namespace itomaki {

/// In ticks, of which a second has sixty.
constexpr int effectLength = 80;
/// A picture that changed any sooner could flash more than three times a second.
constexpr int shortestFlash = 20;

/// Lays `bloodsplat`, `whiteflash` or `glitch` over a screen, as it is so many ticks after its start.
void paintEffect(QImage &screen, const QString &effect, int age);

} // namespace itomaki
