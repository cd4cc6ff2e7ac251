#pragma once

#include "core/images/tones.h"

/// The manner of horror manga: solid shadows, a pen's outlines, and screen tone for what lies between.
namespace itomaki {

/// Stretches the figure's tones from black to white, and lifts those of a dark picture.
void spreadTones(Tones &tones);

/// Leaves only black lines and the few tones that hatchingPoint() makes even screens of.
void drawInkLines(Tones &tones, const FitSettings &settings);

/// The tone at which a pixel turns white. As tones darken, dots join into diagonals, and those into a mesh.
float hatchingPoint(int x, int y);

} // namespace itomaki
