#pragma once

#include <QBrush>

class QPainter;

namespace itomaki {

/// What transparency is shown by.
QBrush chequers(int side = 6);

/// Marks those pixels of a picture that is drawn at `corner`, `scale` times as large.
void paintStrays(QPainter &painter, const QList<QPoint> &strays, QPointF corner, double scale);

/// A line that shows on any colour.
void paintDashedFrame(QPainter &painter, const QRectF &rect);

} // namespace itomaki
