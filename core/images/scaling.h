#pragma once

#include <QImage>

namespace itomaki {

/// How far to enlarge a picture for its room: by a whole number, unless that would leave much of the room unused.
double fittingScale(QSize picture, QSizeF room);

/// Pixel art at any size. Its pixels keep their edges and stay equally large: only where one ends inside a pixel of
/// the result is that a blend.
QImage scaledSharply(const QImage &picture, QSize size);

} // namespace itomaki
