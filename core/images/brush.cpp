#include "core/images/brush.h"

#include "core/base/tr.h"
#include "core/images/flood.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

namespace itomaki {
namespace {

bool looksAlike(QRgb one, QRgb other)
{
    return one == other || (qAlpha(one) == 0 && qAlpha(other) == 0);
}

bool isInEllipse(const QRect &rect, int x, int y)
{
    // The middle rows and columns count as the axis, so that even a narrow ellipse reaches all four sides.
    const auto share = [](int at, int first, int length) {
        const double offset = std::abs(at - first - (length - 1) / 2.0);
        return offset < 1 ? 0 : offset / (length / 2.0 - 0.1);
    };
    const double across = share(x, rect.left(), rect.width());
    const double down = share(y, rect.top(), rect.height());
    return rect.isValid() && rect.contains(x, y) && across * across + down * down <= 1;
}

} // namespace

const QList<BrushPattern> &brushPatterns()
{
    static const QList<BrushPattern> patterns{
        {Tr::tr("Solid"), 0xFFFF},     {Tr::tr("Three quarters"), 0x5F5F}, {Tr::tr("Half"), 0xA5A5},
        {Tr::tr("A quarter"), 0x0505}, {Tr::tr("An eighth"), 0x0401},      {Tr::tr("A sixteenth"), 0x0001},
        {Tr::tr("Diagonals"), 0x2481}, {Tr::tr("Rows"), 0x0F0F},           {Tr::tr("Columns"), 0x5555},
    };
    return patterns;
}

QList<QRect> Brush::tipAt(QPoint point) const
{
    const QPoint corner = point - QPoint((size - 1) / 2, (size - 1) / 2);
    const QRect square(corner, QSize(size, size));
    QList<QRect> rows;
    for (int y = square.top(); y <= square.bottom(); ++y) {
        int inset = 0;
        while (!isInEllipse(square, square.left() + inset, y))
            ++inset;
        rows.append({square.left() + inset, y, size - 2 * inset, 1});
    }
    return rows;
}

Drawing::Drawing(QImage &image, const Selection &area, const Brush &brush)
    : m_pixels(reinterpret_cast<QRgb *>(image.bits()))
    , m_size(image.size())
    , m_area(area)
    , m_brush(brush)
{}

void Drawing::paint(int x, int y)
{
    const int otherX = m_brush.mirrors.testFlag(Qt::Horizontal) ? m_size.width() - 1 - x : x;
    const int otherY = m_brush.mirrors.testFlag(Qt::Vertical) ? m_size.height() - 1 - y : y;
    for (const QPoint point : {QPoint(x, y), QPoint(otherX, y), QPoint(x, otherY), QPoint(otherX, otherY)}) {
        if (m_area.contains(point.x(), point.y()) && m_brush.touches(point.x(), point.y()))
            pixel(point.x(), point.y()) = m_brush.colour;
    }
}

template <typename Test>
void Drawing::paintWhere(const QRect &rect, Test test)
{
    const QRect part = rect & QRect({}, m_size);
    for (int y = part.top(); y <= part.bottom(); ++y) {
        for (int x = part.left(); x <= part.right(); ++x) {
            if (test(x, y))
                paint(x, y);
        }
    }
}

void Drawing::line(QPoint from, QPoint to)
{
    const QList<QRect> tip = m_brush.tipAt({});
    for (const QPoint point : pixelsOfLine(from, to)) {
        for (const QRect &row : tip)
            paintWhere(row.translated(point), [](int, int) { return true; });
    }
}

void Drawing::rectangle(const QRect &rect)
{
    const QRect hole = rect - (QMargins() + m_brush.size);
    paintWhere(rect, [&](int x, int y) { return m_brush.fillsShapes || !hole.isValid() || !hole.contains(x, y); });
}

void Drawing::ellipse(const QRect &rect)
{
    const QRect hole = rect - (QMargins() + m_brush.size);
    const auto isRim = [&](int x, int y) {
        if (m_brush.size > 1 && !isInEllipse(hole, x, y))
            return true;
        return !isInEllipse(rect, x - 1, y) || !isInEllipse(rect, x + 1, y) || !isInEllipse(rect, x, y - 1)
            || !isInEllipse(rect, x, y + 1);
    };
    paintWhere(rect, [&](int x, int y) { return isInEllipse(rect, x, y) && (m_brush.fillsShapes || isRim(x, y)); });
}

void Drawing::fill(const Selection &patch)
{
    paintWhere(patch.rect(), [&patch](int x, int y) { return patch.contains(x, y); });
}

void Drawing::replace(QPoint point)
{
    if (const QRect whole({}, m_size); whole.contains(point) && m_area.contains(point.x(), point.y()))
        fill(Selection::where(whole,
                              [&](int x, int y) { return looksAlike(pixel(x, y), pixel(point.x(), point.y())); }));
}

Selection patchAt(const QImage &image, QPoint point, const Selection &area)
{
    if (!image.valid(point))
        return {};
    const auto *pixels = reinterpret_cast<const QRgb *>(image.constBits());
    const int width = image.width();
    std::vector<char> reached(size_t(width) * image.height());
    flood(image.rect(), point, [&, old = image.pixel(point)](int x, int y) {
        return area.contains(x, y) && looksAlike(pixels[y * width + x], old)
            && !std::exchange(reached[y * width + x], true);
    });
    return Selection::where(image.rect(), [&](int x, int y) { return reached[y * width + x]; });
}

QRect changedPart(const QImage &before, const QImage &after)
{
    QRect part;
    for (int y = 0; y < after.height(); ++y) {
        const std::span old(reinterpret_cast<const QRgb *>(before.constScanLine(y)), after.width());
        const std::span row(reinterpret_cast<const QRgb *>(after.constScanLine(y)), after.width());
        if (std::equal(row.begin(), row.end(), old.begin()))
            continue;
        const int left = int(std::mismatch(row.begin(), row.end(), old.begin()).first - row.begin());
        const int end = int(row.rend() - std::mismatch(row.rbegin(), row.rend(), old.rbegin()).first);
        part |= QRect(left, y, end - left, 1);
    }
    return part;
}

QList<QPoint> strayPixels(const QImage &image, ArtSlot slot)
{
    const ArtSpec &spec = artSpec(slot);
    QList<QPoint> strays;
    for (int y = 0; y < image.height(); ++y) {
        const auto *row = reinterpret_cast<const QRgb *>(image.constScanLine(y));
        for (int x = 0, width = image.width(); x < width; ++x) {
            if (!isAllowed(row[x], spec))
                strays.append({x, y});
        }
    }
    return strays;
}

} // namespace itomaki
