#include "core/images/figure.h"

#include "core/images/flood.h"

#include <QColor>
#include <algorithm>
#include <cmath>

namespace itomaki {
namespace {

constexpr int faintAlpha = 16;

QRgb pixelAt(const QImage &picture, int x, int y)
{
    return reinterpret_cast<const QRgb *>(picture.constScanLine(y))[x];
}

/// The step that crosses the picture's longer side in at most `count`.
int stepFor(const QImage &picture, int count)
{
    return (std::max(picture.width(), picture.height()) + count - 1) / count;
}

std::vector<QRgb> edgeColours(const QImage &picture)
{
    std::vector<QRgb> colours;
    const int step = stepFor(picture, 512);
    for (int x = 0; x < picture.width(); x += step)
        colours.insert(colours.end(), {pixelAt(picture, x, 0), pixelAt(picture, x, picture.height() - 1)});
    for (int y = 0; y < picture.height(); y += step)
        colours.insert(colours.end(), {pixelAt(picture, 0, y), pixelAt(picture, picture.width() - 1, y)});
    return colours;
}

QRgb medianColour(std::vector<QRgb> colours)
{
    const auto median = [&colours](int (*channel)(QRgb)) {
        const auto middle = colours.begin() + std::ssize(colours) / 2;
        std::ranges::nth_element(colours, middle, {}, channel);
        return channel(*middle);
    };
    return qRgba(median(qRed), median(qGreen), median(qBlue), median(qAlpha));
}

} // namespace

KnockOut::KnockOut(const QImage &picture, int tolerance, bool enclosed)
    : m_distance(tolerance * 128 / 100)
    , m_side(stepFor(picture, 512))
{
    if (tolerance <= 0)
        return;
    m_colour = edgeColour(picture);
    // Transparent pixels still have a colour, which means nothing.
    if (qAlpha(m_colour) < faintAlpha)
        return;
    m_grid = {(picture.width() + m_side - 1) / m_side, (picture.height() + m_side - 1) / m_side};
    for (int y = 0; y < m_grid.height(); ++y) {
        for (int x = 0; x < m_grid.width(); ++x) {
            const QRect cell = QRect(x * m_side, y * m_side, m_side, m_side) & picture.rect();
            m_cells.push_back(isPlain(picture, cell) ? Cell::Plain : Cell::Figure);
        }
    }
    reach(enclosed);
}

bool KnockOut::isBackground(int x, int y, QRgb colour) const
{
    // At the figure's rim the two are blended, which would leave a fringe.
    const Cell cell = m_cells[y / m_side * m_grid.width() + x / m_side];
    return cell == Cell::Reached
        || (cell == Cell::Rim && distanceTo(colour) <= std::min(3 * m_distance, m_distance + 64));
}

int KnockOut::distanceTo(QRgb colour) const
{
    if (qAlpha(colour) < faintAlpha)
        return 0;
    return std::max({std::abs(qRed(colour) - qRed(m_colour)), std::abs(qGreen(colour) - qGreen(m_colour)),
                     std::abs(qBlue(colour) - qBlue(m_colour))});
}

bool KnockOut::isPlain(const QImage &picture, const QRect &cell) const
{
    // An outline that crosses the cell has to cross one of its diagonals.
    const int side = std::max(cell.width(), cell.height());
    for (int step = 0; step < side; ++step) {
        const int across = step * cell.width() / side;
        const int y = cell.top() + step * cell.height() / side;
        if (distanceTo(pixelAt(picture, cell.left() + across, y)) > m_distance
            || distanceTo(pixelAt(picture, cell.right() - across, y)) > m_distance)
            return false;
    }
    return true;
}

void KnockOut::reach(bool fromAnywhere)
{
    const auto enter = [this](int x, int y) {
        Cell &cell = m_cells[y * m_grid.width() + x];
        const bool plain = cell == Cell::Plain;
        if (plain || cell == Cell::Figure)
            cell = plain ? Cell::Reached : Cell::Rim;
        return plain;
    };
    const QRect grid({}, m_grid);
    for (int y = 0; y < m_grid.height(); ++y) {
        for (int x = 0; x < m_grid.width(); ++x) {
            if (!grid.contains(x, y, true) || (fromAnywhere && m_cells[y * m_grid.width() + x] == Cell::Plain))
                flood(grid, {x, y}, enter);
        }
    }
}

QRect figureBounds(const QImage &picture, int knockOut)
{
    const KnockOut background(picture, knockOut);
    const int step = stepFor(picture, 1024);
    QPoint first(picture.width(), picture.height());
    QPoint last(-1, -1);
    for (int y = 0; y < picture.height(); y += step) {
        for (int x = 0; x < picture.width(); x += step) {
            const QRgb colour = pixelAt(picture, x, y);
            if (qAlpha(colour) < faintAlpha || background.removes(x, y, colour))
                continue;
            first = {std::min(first.x(), x), std::min(first.y(), y)};
            last = {std::max(last.x(), x), y};
        }
    }
    const QPoint unseen(step - 1, step - 1);
    return last.x() < 0 ? picture.rect() : QRect(first - unseen, last + unseen) & picture.rect();
}

QRgb edgeColour(const QImage &picture)
{
    return medianColour(edgeColours(picture));
}

bool isCutOut(const QImage &picture)
{
    return qAlpha(edgeColour(picture)) < faintAlpha;
}

int strongestHue(const QImage &picture)
{
    constexpr int degrees = 15;
    std::array<double, 360 / degrees> weights{};
    const int step = stepFor(picture, 128);
    for (int y = 0; y < picture.height(); y += step) {
        for (int x = 0; x < picture.width(); x += step) {
            // A little of a vivid colour counts for more than much of a dull one.
            if (const QColor colour(pixelAt(picture, x, y)); colour.hue() >= 0)
                weights.at((colour.hue() + degrees / 2) % 360 / degrees) +=
                    std::pow(colour.saturationF() * colour.valueF(), 4);
        }
    }
    return int(std::ranges::max_element(weights) - weights.begin()) * degrees;
}

} // namespace itomaki
