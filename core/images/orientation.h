#pragma once

#include <QByteArray>
#include <QTransform>

namespace itomaki {

/// What turns a JPEG upright according to its Exif data; the identity for any other file.
QTransform uprightTransform(const QByteArray &bytes);

} // namespace itomaki
