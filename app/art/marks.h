#pragma once

#include "core/images/palette.h"
#include <QBrush>
#include <QIcon>

class QPainter;

namespace itomaki {

/// What transparency is shown by.
QBrush chequers(int side = 6);

/// Marks those pixels of a picture that is drawn at `corner`, `scale` times as large.
void paintStrays(QPainter &painter, const QList<QPoint> &strays, QPointF corner, double scale);

/// A style would tint it while it is selected.
QIcon untintedIcon(const QPixmap &pixmap);
QIcon swatchOf(QRgb colour, const Palette &palette);
/// Of one of the colours that a slot has.
QString colourName(QRgb colour, ArtSlot slot);

/// A line that shows on any colour.
void paintDashedFrame(QPainter &painter, const QRectF &rect);

} // namespace itomaki
