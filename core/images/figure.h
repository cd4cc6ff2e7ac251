#pragma once

#include <QImage>

#include <vector>

/// Tells what a picture shows from what merely surrounds it. All of it takes a time that does not depend on the
/// picture's size, and needs QImage::Format_ARGB32.
namespace itomaki {

/// A plain background: the colour that the picture's edge mostly has, as far as it reaches from there. The same colour
/// inside an outline belongs to the figure, unless what is `enclosed` is to go too.
class KnockOut
{
public:
    /// The tolerance goes up to 100. With 0, nothing is removed.
    KnockOut(const QImage &picture, int tolerance, bool enclosed = false);

    bool removes(int x, int y, QRgb colour) const { return !m_cells.empty() && isBackground(x, y, colour); }

private:
    enum class Cell : quint8 { Figure, Plain, Reached, Rim };

    bool isBackground(int x, int y, QRgb colour) const;
    int distanceTo(QRgb colour) const;
    bool isPlain(const QImage &picture, const QRect &cell) const;
    void reach(bool fromAnywhere);

    QRgb m_colour = 0;
    int m_distance = 0;
    int m_side = 1; ///< Of a cell, in the picture's pixels.
    QSize m_grid;
    std::vector<Cell> m_cells;
};

/// Around all that is neither transparent nor knocked out; the whole picture if nothing is.
QRect figureBounds(const QImage &picture, int knockOut);

/// The colour that the picture's edge mostly has.
QRgb edgeColour(const QImage &picture);
/// Whether that is transparent.
bool isCutOut(const QImage &picture);
/// The hue, in degrees, that stands out most.
int strongestHue(const QImage &picture);

} // namespace itomaki
