#pragma once

#include "core/screens/hotspots.h"

#include <QImage>

namespace itomaki {

/// The screen's chips, in rows where it has the least to hide.
QList<Hotspot> chipsOf(const Snapshot &snapshot, const Screen &screen);

QSize chipSize(const QString &caption);
/// In the game's font, and as large as its rectangle.
QImage paintChip(const Hotspot &chip, QRgb ground, QRgb text);

} // namespace itomaki
