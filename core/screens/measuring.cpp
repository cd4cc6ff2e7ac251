#include "core/screens/measuring.h"

#include "core/screens/corrections.h"
#include "core/screens/font.h"

#include <algorithm>
#include <array>

namespace itomaki {
namespace {

constexpr int smallestSide = 4;

/// Loosely, since Steam saves screenshots as JPEG.
bool differs(QRgb a, QRgb b)
{
    return std::abs(qGray(a) - qGray(b)) > 40;
}

/// The game's art is dithered and its letters are thin, so most short runs of one colour are one of its pixels.
double pixelSizeOf(const QImage &image)
{
    std::array<double, 18> runs{};
    for (int y = 0; y < image.height(); y += std::max(1, image.height() / 200)) {
        for (int x = 1, start = 0; x < image.width(); ++x) {
            if (!differs(image.pixel(x, y), image.pixel(x - 1, y)))
                continue;
            if (x - start < int(runs.size()) - 1)
                ++runs.at(x - start);
            start = x;
        }
    }
    const double most = std::ranges::max(runs);
    const auto common = std::ranges::find_if(runs, [most](double count) { return count * 4 > most; });
    const int length = int(common - runs.begin());
    if (most == 0 || length <= 1)
        return most == 0 ? 0 : 1;
    // At a scale between whole numbers, pixels come in two lengths.
    const double shorter = runs.at(length - 1);
    const double longer = runs.at(length + 1);
    const double mean = length + (longer - shorter) / (shorter + *common + longer);
    return std::abs(mean - length) < 0.06 ? length : mean;
}

QPoint cornerInsideBorder(const QImage &image)
{
    QPoint corner(image.width(), image.height());
    for (int y = 0; y < image.height(); y += y < corner.y() ? 1 : std::max(1, image.height() / 200)) {
        for (int x = 0; x < corner.x(); ++x) {
            if (differs(image.pixel(x, y), image.pixel(0, 0)))
                corner = {x, std::min(y, corner.y())};
        }
    }
    return corner;
}

} // namespace

QRect guessPanel(const QImage &screenshot)
{
    const double scale = pixelSizeOf(screenshot);
    if (scale == 0)
        return panelFrame({}, screenshot.width(), screenshot.size());
    return panelFrame(cornerInsideBorder(screenshot), qRound(scale * screenSize.width()), screenshot.size());
}

QRect panelFrame(QPoint corner, int width, QSize screenshot)
{
    const int widest = screenSize.scaled(screenshot, Qt::KeepAspectRatio).width();
    const int wide = std::max(1, std::min(std::max(width, 16), widest));
    const int high =
        std::clamp(qRound(double(wide) * screenSize.height() / screenSize.width()), 1, screenshot.height());
    return {std::clamp(corner.x(), 0, screenshot.width() - wide), std::clamp(corner.y(), 0, screenshot.height() - high),
            wide, high};
}

Qt::Edges edgesAt(const QRect &rect, QPointF point, double reach)
{
    const QRectF exact(rect);
    if (!exact.adjusted(-reach, -reach, reach, reach).contains(point))
        return {};
    // Even a small box keeps a middle to be moved by.
    const double across = std::min(reach, exact.width() / 4);
    const double down = std::min(reach, exact.height() / 4);
    Qt::Edges edges;
    edges.setFlag(Qt::LeftEdge, point.x() < exact.left() + across);
    edges.setFlag(Qt::RightEdge, point.x() > exact.right() - across);
    edges.setFlag(Qt::TopEdge, point.y() < exact.top() + down);
    edges.setFlag(Qt::BottomEdge, point.y() > exact.bottom() - down);
    return !edges ? allEdges : edges;
}

QRect dragged(const QRect &rect, Qt::Edges edges, QPoint by, QSize bounds)
{
    const auto within = [](int value, int least, int most) { return std::max(least, std::min(value, most)); };
    QRect moved = rect;
    if (edges == allEdges) {
        moved.moveTo(within(rect.x() + by.x(), 0, bounds.width() - rect.width()),
                     within(rect.y() + by.y(), 0, bounds.height() - rect.height()));
        return moved;
    }
    if (edges.testFlag(Qt::LeftEdge))
        moved.setLeft(within(rect.left() + by.x(), 0, rect.right() + 1 - smallestSide));
    if (edges.testFlag(Qt::TopEdge))
        moved.setTop(within(rect.top() + by.y(), 0, rect.bottom() + 1 - smallestSide));
    if (edges.testFlag(Qt::RightEdge))
        moved.setWidth(within(rect.width() + by.x(), smallestSide, bounds.width() - rect.left()));
    if (edges.testFlag(Qt::BottomEdge))
        moved.setHeight(within(rect.height() + by.y(), smallestSide, bounds.height() - rect.top()));
    return moved;
}

QRect draggedPanel(const QRect &frame, Qt::Edges edges, QPoint by, QSize screenshot)
{
    const QRect free = dragged(frame, edges, by, screenshot);
    const bool sideways = edges.testFlag(Qt::LeftEdge) || edges.testFlag(Qt::RightEdge);
    const int width =
        sideways ? free.width() : qRound(double(free.height()) * screenSize.width() / screenSize.height());
    // The edges that are not held stay where they are.
    const bool left = edges.testFlag(Qt::LeftEdge);
    const bool top = edges.testFlag(Qt::TopEdge);
    const QSize room(left ? free.right() + 1 : screenshot.width() - free.left(),
                     top ? free.bottom() + 1 : screenshot.height() - free.top());
    const QSize size = edges == allEdges ? frame.size() : panelFrame({}, width, room).size();
    return {QPoint(left ? free.right() + 1 - size.width() : free.left(),
                   top ? free.bottom() + 1 - size.height() : free.top()),
            size};
}

Region measuredAt(const Region &region, const QRect &rect)
{
    // Counted from our own height, so that twelve nudges of a pixel make a line as one drag does.
    const auto extraLines = [ours = shippedRegion(region.name).rect.height()](const QRect &of) {
        return qRound(double(of.height() - ours) / font::lineHeight);
    };
    Region measured = region;
    measured.rect = rect;
    measured.width = std::max(1, region.width + rect.width() - region.rect.width());
    if (region.wraps || shippedRegion(region.name).lines > 1)
        measured.lines = std::max(1, region.lines + extraLines(rect) - extraLines(region.rect));
    measured.estimated = false;
    return measured;
}

} // namespace itomaki
