#pragma once

#include "core/images/palette.h"
#include "core/images/selection.h"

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
    /// A pencil of one pixel leaves out the corners that would make its line look doubled.
    bool isPixelPerfect = false;
    Qt::Orientations mirrors; ///< All is painted on the other side of the picture's middle too.

    bool touches(int x, int y) const { return (pattern >> (y % 4 * 4 + x % 4) & 1) != 0; }
    /// The pixels that the round tip covers at a point, one rectangle to a row.
    QList<QRect> tipAt(QPoint point) const;
};

/// Draws on a QImage::Format_ARGB32 picture, inside `area` only. Unlike QPainter it never blends, so that transparency
/// is a colour like the others, and its shapes are symmetric to the pixel.
class Drawing
{
public:
    Drawing(QImage &image, const Selection &area, const Brush &brush);

    void line(QPoint from, QPoint to);
    void rectangle(const QRect &rect);
    void ellipse(const QRect &rect);
    void fill(const Selection &patch);
    /// All of the point's colour, wherever it is.
    void replace(QPoint point);

private:
    QRgb &pixel(int x, int y) const { return m_pixels[qsizetype(y) * m_size.width() + x]; }
    void paint(int x, int y);
    template <typename Test>
    void paintWhere(const QRect &rect, Test test);

    QRgb *m_pixels;
    QSize m_size;
    Selection m_area;
    Brush m_brush;
};

/// All of one colour that touches a point inside `area`, not counting corners.
Selection patchAt(const QImage &image, QPoint point, const Selection &area);

/// Around all pixels in which two pictures of one size and format differ.
QRect changedPart(const QImage &before, const QImage &after);

/// The pixels whose colour the slot does not allow.
QList<QPoint> strayPixels(const QImage &image, ArtSlot slot);

} // namespace itomaki
