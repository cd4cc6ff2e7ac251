#pragma once

#include <QImage>
#include <QLine>
#include <QPolygon>

#include <functional>

namespace itomaki {

/// Some pixels of a picture, in any shape. It may reach beyond the picture.
class Selection
{
public:
    Selection() = default;
    Selection(const QRect &rect) : m_rect(rect.isEmpty() ? QRect() : rect) {}
    /// The pixels of `area` that pass the test.
    static Selection where(const QRect &area, const std::function<bool(int x, int y)> &test);
    /// The pixels on a closed line and inside it.
    static Selection around(const QPolygon &line, const QRect &area);

    bool isNull() const { return m_rect.isNull(); }
    const QRect &rect() const { return m_rect; }
    bool contains(int x, int y) const
    {
        return m_rect.contains(x, y) && (m_mask.isNull() || m_mask.constScanLine(y - m_rect.top())[x - m_rect.left()]);
    }

    void translate(QPoint offset) { m_rect.translate(offset); }
    /// Flips or turns it about its middle.
    void transform(const QTransform &turn);
    /// Between the pixels' corners.
    QList<QLine> outline() const;

    bool operator==(const Selection &) const = default;

private:
    QRect m_rect;
    QImage m_mask; ///< Null if all of the rectangle is selected.
};

/// The pixels of a straight line, with both ends.
QPolygon pixelsOfLine(QPoint from, QPoint to);

} // namespace itomaki
