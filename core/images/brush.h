#pragma once

#include "core/images/palette.h"

#include <QImage>

namespace itomaki {

/// Which pixels of every 4x4 a brush touches, as bits row by row. It is fixed to the picture, so that strokes join up.
struct BrushPattern
{
    QString label;
    quint16 bits = 0xFFFF;
};

/// The first is solid.
const QList<BrushPattern> &brushPatterns();

struct Brush
{
    QRgb colour = ink::black;
    int size = 1; ///< Across the tip, or the thickness of a shape's outline.
    quint16 pattern = 0xFFFF;
    bool fillsShapes = false;

    bool touches(int x, int y) const { return (pattern >> (y % 4 * 4 + x % 4) & 1) != 0; }
    /// The pixels that the round tip covers at a point, one rectangle to a row.
    QList<QRect> tipAt(QPoint point) const;
};

/// Draws on a QImage::Format_ARGB32 picture, inside `area` only. Unlike QPainter it never blends, so that transparency
/// is a colour like the others, and its shapes are symmetric to the pixel.
class Drawing
{
public:
    Drawing(QImage &image, const QRect &area, const Brush &brush);

    void line(QPoint from, QPoint to);
    void rectangle(const QRect &rect);
    void ellipse(const QRect &rect);
    /// All of one colour that touches the point, not counting corners.
    void fill(QPoint point);
    /// All of the point's colour, wherever it is.
    void replace(QPoint point);

private:
    QRgb &pixel(int x, int y) const { return m_pixels[qsizetype(y) * m_width + x]; }
    template <typename Test>
    void paintWhere(const QRect &rect, Test test);

    QRgb *m_pixels;
    int m_width;
    QRect m_area;
    Brush m_brush;
};

/// Around all pixels in which two pictures of one size and format differ.
QRect changedPart(const QImage &before, const QImage &after);

/// The pixels whose colour the slot does not allow.
QList<QPoint> strayPixels(const QImage &image, ArtSlot slot);

} // namespace itomaki
