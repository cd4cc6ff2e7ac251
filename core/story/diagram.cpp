#include "core/story/diagram.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

namespace itomaki {
namespace {

constexpr double columnGap = 16;
constexpr double leastRowGap = 16;
constexpr double mostRowGap = 90;
constexpr double diagramMargin = 20;
constexpr double loopOffset = 14;
constexpr double trunkReach = 260;
constexpr int placingSweeps = 9;

struct Wish
{
    double x = 0;
    double weight = 1;
};

Wish wishOf(const Layering &layering, int index, const std::vector<double> &xs, bool downwards)
{
    const Layering::Cell &cell = layering.cells[index];
    std::vector<double> near;
    for (const int neighbour : downwards ? cell.above : cell.below) {
        // Trunks stay straight, and the rest makes room.
        if (cell.isWaypoint && layering.cells[neighbour].isWaypoint)
            return {xs[neighbour], 50};
        near.push_back(xs[neighbour]);
    }
    if (near.empty())
        return {xs[index], 0.01};
    std::ranges::sort(near);
    return {(near[(near.size() - 1) / 2] + near[near.size() / 2]) / 2};
}

/// Each fork of a chain steps away from the trunk that its exits join, so the wishes are kept within reach of it.
std::vector<Wish> wishesOf(const Layering &layering, const std::vector<int> &row, const std::vector<double> &xs,
                           bool downwards)
{
    std::vector<Wish> wishes;
    std::vector<double> trunks;
    for (const int cell : row) {
        wishes.push_back(wishOf(layering, cell, xs, downwards));
        if (layering.cells[cell].isWaypoint)
            trunks.push_back(wishes.back().x);
    }
    if (!trunks.empty()) {
        const auto [left, right] = std::ranges::minmax(trunks);
        for (Wish &wish : wishes)
            wish.x = std::clamp(wish.x, left - trunkReach, right + trunkReach);
    }
    return wishes;
}

/// Puts a row's cells as near to their wishes as their order and widths allow, by pooling those that collide.
void placeRow(const Layering &layering, const std::vector<int> &row, std::vector<double> &xs, bool downwards)
{
    std::vector<std::pair<Wish, size_t>> pools; // With the end of each.
    std::vector<double> offsets;
    const std::vector<Wish> wishes = wishesOf(layering, row, xs, downwards);
    double right = 0;
    for (const int cell : row) {
        const double width = layering.cells[cell].size.width();
        offsets.push_back(right + width / 2);
        right += width + columnGap;
        Wish wish = wishes[offsets.size() - 1];
        wish.x -= offsets.back();
        for (; !pools.empty() && pools.back().first.x > wish.x; pools.pop_back()) {
            const Wish &left = pools.back().first;
            const double weight = left.weight + wish.weight;
            wish = {(left.x * left.weight + wish.x * wish.weight) / weight, weight};
        }
        pools.emplace_back(wish, offsets.size());
    }
    size_t place = 0;
    for (const auto &[wish, end] : pools) {
        for (; place < end; ++place)
            xs[row[place]] = std::round(wish.x + offsets[place]);
    }
}

std::vector<double> columnsOf(const Layering &layering)
{
    std::vector<double> xs(layering.cells.size());
    for (int sweep = 0; sweep < placingSweeps; ++sweep) {
        const bool downwards = sweep % 2 == 0;
        for (size_t turn = 0; turn < layering.rows.size(); ++turn)
            placeRow(layering, layering.rows[downwards ? turn : layering.rows.size() - 1 - turn], xs, downwards);
    }
    // Wherever all ways meet in one cell, go back to the middle. Otherwise each step drifts further to one side.
    double drift = xs.empty() ? 0 : xs.front();
    for (const std::vector<int> &row : layering.rows) {
        if (row.size() == 1)
            drift = xs[row.front()];
        for (const int cell : row)
            xs[cell] -= drift;
    }
    return xs;
}

struct Band
{
    double top = 0;
    double bottom = 0;
};

std::vector<Band> bandsOf(const Layering &layering, const std::vector<double> &xs)
{
    std::vector<Band> bands;
    double top = 0;
    for (const std::vector<int> &row : layering.rows) {
        double height = 0;
        double reach = 0;
        for (const int cell : row) {
            height = std::max(height, layering.cells[cell].size.height());
            for (const int next : layering.cells[cell].below)
                reach = std::max(reach, std::abs(xs[next] - xs[cell]));
        }
        bands.push_back({top, top + height});
        // Lines that go far to the side need more height to be told apart.
        top += height + std::min(leastRowGap + std::round(reach / 7), mostRowGap);
    }
    return bands;
}

/// Where each arrow meets its box, from the middle. They keep the order in which they arrive.
std::vector<double> headsOf(const Layering &layering, const QList<Arrow> &arrows, const std::vector<double> &xs)
{
    constexpr double headGap = 26;
    constexpr int shared = -1;
    const auto headOf = [&arrows](int arrow) { return arrows[arrow].hasOwnHead ? arrow : shared; };
    std::map<int, std::map<int, double>> arrivals; // By box, then by head.
    for (int arrow = 0; arrow < arrows.size(); ++arrow) {
        const std::vector<int> &course = layering.courses[arrow];
        arrivals[arrows[arrow].to][headOf(arrow)] = xs[course[course.size() - 2]];
    }
    for (auto &[box, heads] : arrivals) {
        std::vector<std::pair<double, int>> sorted;
        for (const auto &[head, x] : heads)
            sorted.emplace_back(x, head);
        std::ranges::sort(sorted);
        const auto count = double(sorted.size());
        const double gap = std::min(headGap, layering.cells[box].size.width() / count);
        for (size_t place = 0; place < sorted.size(); ++place)
            heads[sorted[place].second] = std::round((double(place) - (count - 1) / 2) * gap);
    }
    std::vector<double> offsets(arrows.size());
    for (int arrow = 0; arrow < arrows.size(); ++arrow)
        offsets[arrow] = arrivals[arrows[arrow].to][headOf(arrow)];
    return offsets;
}

void extendLine(QPolygonF &line, QPointF point)
{
    const qsizetype count = line.size();
    if (count >= 2 && line[count - 1].x() == point.x() && line[count - 2].x() == point.x())
        line.last() = point;
    else if (count == 0 || line.last() != point)
        line.append(point);
}

} // namespace

Diagram layOutDiagram(const QList<QSizeF> &boxes, const QList<Arrow> &arrows)
{
    Layering layering = layerGraph(boxes, arrows);
    untangle(layering);
    const std::vector<double> xs = columnsOf(layering);
    const std::vector<Band> bands = bandsOf(layering, xs);
    const auto rectOf = [&](int index) {
        const Layering::Cell &cell = layering.cells[index];
        QRectF rect({}, cell.size);
        rect.moveCenter({xs[index], (bands[cell.row].top + bands[cell.row].bottom) / 2});
        return rect;
    };

    Diagram diagram;
    for (int box = 0; box < boxes.size(); ++box) {
        diagram.boxes.append(rectOf(box));
        diagram.bounds |= diagram.boxes.last();
    }
    const std::vector<double> heads = headsOf(layering, arrows, xs);
    for (int arrow = 0; arrow < arrows.size(); ++arrow) {
        const std::vector<int> &course = layering.courses[arrow];
        const QRectF start = rectOf(course.front());
        const QRectF label = rectOf(course[1]);
        const QRectF end = rectOf(course.back());
        const bool down = end.top() > start.top();
        // An arrow that goes back meets its boxes off their middles, apart from those that go on.
        const double tail =
            start.center().x() + (down || course.front() == course.back() ? arrows[arrow].tail : 3 * loopOffset);
        const double head = end.center().x() + (down ? heads[arrow] : end.width() / 2 - loopOffset / 2);
        QPolygonF line;
        const auto passRow = [&](int cell, double x, double from, double to) {
            const Band &band = bands[layering.cells[cell].row];
            extendLine(line, {x, std::clamp(from, band.top, band.bottom)});
            extendLine(line, {x, std::clamp(to, band.top, band.bottom)});
        };
        const double far = (down ? 1 : -1) * std::numeric_limits<double>::max();
        if (course.front() == course.back()) {
            passRow(course.front(), tail, start.bottom(), -far);
            line << QPointF(label.center().x() - loopOffset, label.top())
                 << QPointF(label.center().x() + loopOffset, label.top());
        } else {
            passRow(course.front(), tail, down ? start.bottom() : start.top(), far);
            // A row without labels holds nothing to steer clear of.
            const Band &labels = bands[layering.cells[course[1]].row];
            for (size_t cell = labels.top == labels.bottom ? 2 : 1; cell + 1 < course.size(); ++cell)
                passRow(course[cell], xs[course[cell]], -far, far);
        }
        passRow(course.back(), head, -far, down ? end.top() : end.bottom());
        diagram.labels.append(label);
        diagram.lines.append(line);
        diagram.bounds |= label | line.boundingRect();
    }
    diagram.bounds.adjust(-diagramMargin, -diagramMargin, diagramMargin, diagramMargin);
    return diagram;
}

} // namespace itomaki
