#include "core/images/selection.h"

#include <QPainter>

namespace itomaki {

Selection Selection::where(const QRect &area, const std::function<bool(int x, int y)> &test)
{
    QImage mask(area.size(), QImage::Format_Grayscale8);
    Selection selection;
    for (int y = 0; y < area.height(); ++y) {
        uchar *row = mask.scanLine(y);
        for (int x = 0; x < area.width(); ++x) {
            row[x] = test(area.left() + x, area.top() + y);
            if (row[x])
                selection.m_rect |= QRect(x, y, 1, 1);
        }
    }
    if (!selection.isNull()) {
        selection.m_mask = mask.copy(selection.m_rect);
        selection.translate(area.topLeft());
    }
    return selection;
}

Selection Selection::around(const QPolygon &line, const QRect &area)
{
    const QRect bounds = line.boundingRect() & area;
    if (bounds.isEmpty())
        return {};
    QImage inside(bounds.size(), QImage::Format_RGB32);
    inside.fill(Qt::black);
    QPainter painter(&inside);
    painter.setPen(Qt::white);
    painter.setBrush(Qt::white);
    painter.drawPolygon(line.translated(-bounds.topLeft()), Qt::WindingFill);
    painter.end();
    return where(bounds, [&](int x, int y) { return qRed(inside.pixel(x - bounds.left(), y - bounds.top())) > 0; });
}

void Selection::transform(const QTransform &turn)
{
    const QSize size = turn.mapRect(QRectF({}, m_rect.size())).size().toSize();
    // Rounded towards zero, so that turning back ends where it began.
    const QSize spare = m_rect.size() - size;
    m_rect = {m_rect.topLeft() + QPoint(spare.width() / 2, spare.height() / 2), size};
    m_mask = m_mask.transformed(turn);
}

QList<QLine> Selection::outline() const
{
    QList<QLine> lines;
    for (int y = m_rect.top(); y <= m_rect.bottom() + 1; ++y) {
        for (int x = m_rect.left(); x <= m_rect.right() + 1; ++x) {
            if (contains(x, y) != contains(x, y - 1))
                lines.append({x, y, x + 1, y});
            if (contains(x, y) != contains(x - 1, y))
                lines.append({x, y, x, y + 1});
        }
    }
    return lines;
}

QPolygon pixelsOfLine(QPoint from, QPoint to)
{
    const QPoint way = to - from;
    const int steps = std::max(std::abs(way.x()), std::abs(way.y()));
    QPolygon pixels{from};
    for (int step = 1; step <= steps; ++step)
        pixels.append(from + way * (double(step) / steps));
    return pixels;
}

} // namespace itomaki
