#pragma once

#include <QImage>

namespace itomaki {

bool isWebp(const QByteArray &bytes);

/// From the header; invalid if that is damaged.
QSize webpSize(const QByteArray &bytes);

/// The picture, or an animation's first frame, as QImage::Format_ARGB32. Null if it is damaged.
QImage decodeWebp(const QByteArray &bytes);

/// Small, at a loss that dithering hides. Empty if that fails.
QByteArray encodeWebp(const QImage &image);

} // namespace itomaki
