#pragma once

#include <QByteArray>
#include <QTransform>

namespace itomaki {

/// What turns a JPEG or a WebP upright according to its Exif data; the identity for any other file.
QTransform uprightTransform(const QByteArray &bytes);

} // namespace itomaki
