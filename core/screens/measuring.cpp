#include "core/screens/measuring.h"

#include "core/screens/corrections.h"
#include "core/screens/font.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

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

/// How well the picture's edges in one direction fall between the game's pixels, if those begin at `start` and are
/// `scale` long: 1 if all do, and about 0 if they fall anywhere.
double gridFit(const QImage &image, Qt::Orientation direction, double start, double scale)
{
    const bool across = direction == Qt::Horizontal;
    const QSize size = across ? image.size() : image.size().transposed();
    const auto pixel = [&](int along, int line) {
        return across ? image.pixel(along, line) : image.pixel(line, along);
    };
    double sum = 0;
    int edges = 0;
    for (int line = 0; line < size.height(); line += std::max(1, size.height() / 200)) {
        for (int along = 1; along < size.width(); ++along) {
            if ((qGray(pixel(along, line)) > 96) != (qGray(pixel(along - 1, line)) > 96)) {
                sum += std::cos(2 * std::numbers::pi * (along - start) / scale);
                ++edges;
            }
        }
    }
    return edges == 0 ? 0 : sum / edges;
}

} // namespace

std::optional<QRect> findPanel(const QImage &screenshot)
{
    constexpr QSizeF window(666, 356);
    constexpr QPointF panel(-3, 20);
    const QSizeF whole = screenshot.size();
    const QSizeF fitted = window.scaled(whole, Qt::KeepAspectRatio);
    QList<QRectF> windows{{{}, whole},
                          {QPointF(whole.width() - fitted.width(), whole.height() - fitted.height()) / 2, fitted}};
    // A frame is equally thick on three sides, and has its title at the top.
    const QSizeF framed = window * std::floor(fitted.width() / window.width());
    if (const QSizeF spare = whole - framed;
        spare.width() <= 32 && spare.height() >= spare.width() && spare.height() <= 96)
        windows.append({QPointF(spare.width() / 2, spare.height() - spare.width() / 2), framed});
    for (const QRectF &candidate : std::as_const(windows)) {
        const double across = candidate.width() / window.width();
        const double down = candidate.height() / window.height();
        if (std::min(across, down) >= 1 && gridFit(screenshot, Qt::Horizontal, candidate.left(), across) > 0.4
            && gridFit(screenshot, Qt::Vertical, candidate.top(), down) > 0.4)
            return QRectF(candidate.left() + panel.x() * across, candidate.top() + panel.y() * down,
                          screenSize.width() * across, screenSize.height() * down)
                .toRect();
    }
    return std::nullopt;
}

QRect guessPanel(const QImage &screenshot)
{
    const QSize fitted = screenSize.scaled(screenshot.size(), Qt::KeepAspectRatio).expandedTo({1, 1});
    const double scale = pixelSizeOf(screenshot);
    if (scale == 0)
        return {{}, fitted};
    const QRect frame({}, (screenSize * scale).boundedTo(fitted));
    return dragged(frame, allEdges, cornerInsideBorder(screenshot), screenshot.size());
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
    const int overhang = screenshot.width() / 50;
    return dragged(frame.translated(overhang, 0), edges, by, screenshot + QSize(overhang, 0)).translated(-overhang, 0);
}

Region movedTo(const Region &region, const QRect &rect, bool isMeasured)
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
    measured.estimated = !isMeasured;
    return measured;
}

} // namespace itomaki
