#include "core/story/layering.h"

#include <QHash>

#include <algorithm>
#include <numeric>

namespace itomaki {
namespace {

constexpr qint64 mostWaypointVisits = 1'000'000;
constexpr int untanglingSweeps = 12;

/// Depth first, without recursion. `entered` gets each node before those that it leads to, and the result after them.
std::vector<int> finishingOrder(const Adjacency &successors, const std::vector<int> &roots,
                                std::vector<int> *entered = nullptr)
{
    std::vector<int> finished;
    std::vector<bool> seen(successors.size());
    std::vector<std::pair<int, size_t>> path;
    const auto enter = [&](int node) {
        if (seen[node])
            return;
        seen[node] = true;
        path.emplace_back(node, 0);
        if (entered)
            entered->push_back(node);
    };
    for (const int root : roots) {
        for (enter(root); !path.empty();) {
            if (auto &[node, next] = path.back(); next < successors[node].size()) {
                enter(successors[node][next++]);
            } else {
                finished.push_back(node);
                path.pop_back();
            }
        }
    }
    return finished;
}

std::vector<int> firstNumbers(size_t count)
{
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

std::vector<int> rowsOfBoxes(size_t count, const QList<Arrow> &arrows)
{
    Adjacency successors(count);
    for (const Arrow &arrow : arrows)
        successors[arrow.from].push_back(arrow.to);
    const std::vector<int> order = finishingOrder(successors, firstNumbers(count));
    std::vector<int> rows(count);
    std::vector<bool> placed(count);
    for (auto box = order.rbegin(); box != order.rend(); ++box) {
        placed[*box] = true;
        // An arrow to a box that is already placed closes a loop.
        for (const int next : successors[*box]) {
            if (!placed[next])
                rows[next] = std::max(rows[next], rows[*box] + 2);
        }
    }
    return rows;
}

void joinCells(Layering &layering, int a, int b)
{
    if (layering.cells[a].row > layering.cells[b].row)
        std::swap(a, b);
    if (std::vector<int> &above = layering.cells[b].above; std::ranges::find(above, a) == above.end()) {
        above.push_back(a);
        layering.cells[a].below.push_back(b);
    }
}

std::vector<int> placesInRows(const Layering &layering)
{
    std::vector<int> places(layering.cells.size());
    for (const std::vector<int> &row : layering.rows) {
        for (int place = 0; place < int(row.size()); ++place)
            places[row[place]] = place;
    }
    return places;
}

/// Sorts each row by the mean place of its cells' neighbours in the row that was sorted before it.
void sweepRows(Layering &layering, bool downwards)
{
    std::vector<int> places = placesInRows(layering);
    std::vector<double> keys(places.size());
    for (size_t turn = 0; turn < layering.rows.size(); ++turn) {
        std::vector<int> &row = layering.rows[downwards ? turn : layering.rows.size() - 1 - turn];
        double previous = -1;
        for (const int cell : row) {
            const std::vector<int> &neighbours = downwards ? layering.cells[cell].above : layering.cells[cell].below;
            double sum = 0;
            for (const int neighbour : neighbours)
                sum += places[neighbour];
            // A cell with no neighbours there stays beside the one on its left.
            keys[cell] = previous = neighbours.empty() ? previous : sum / double(neighbours.size());
        }
        std::ranges::stable_sort(row, {}, [&keys](int cell) { return keys[cell]; });
        for (int place = 0; place < int(row.size()); ++place)
            places[row[place]] = place;
    }
}

} // namespace

Layering layerGraph(const QList<QSizeF> &boxes, const QList<Arrow> &arrows)
{
    Layering layering;
    const std::vector<int> rows = rowsOfBoxes(boxes.size(), arrows);
    for (int box = 0; box < boxes.size(); ++box)
        layering.cells.push_back({rows[box], boxes[box]});
    for (const Arrow &arrow : arrows)
        layering.cells.push_back({rows[arrow.from] + (rows[arrow.to] < rows[arrow.from] ? -1 : 1), arrow.label});

    // Long arrows to one box share their waypoints, and so run as one trunk rather than as a hundred strands.
    QHash<std::pair<int, int>, int> waypoints;
    qint64 visits = 0;
    for (int index = 0; index < arrows.size(); ++index) {
        const Arrow &arrow = arrows[index];
        std::vector<int> course{arrow.from, int(boxes.size()) + index};
        const int direction = rows[arrow.to] > rows[arrow.from] ? 1 : -1;
        // Past the limit, a long arrow is drawn straight across whatever is in its way.
        const bool routed = visits < mostWaypointVisits;
        for (int row = layering.cells[course.back()].row + direction; routed && row != rows[arrow.to];
             row += direction, ++visits) {
            course.push_back(waypoints.value({arrow.to, row}, int(layering.cells.size())));
            if (course.back() == int(layering.cells.size())) {
                waypoints.insert({arrow.to, row}, course.back());
                layering.cells.push_back({row, {0, 0}, true});
            }
        }
        course.push_back(arrow.to);
        for (size_t cell = 1; cell < course.size(); ++cell) {
            if (std::abs(layering.cells[course[cell]].row - layering.cells[course[cell - 1]].row) == 1)
                joinCells(layering, course[cell - 1], course[cell]);
        }
        layering.courses.push_back(std::move(course));
    }

    Adjacency below;
    for (const Layering::Cell &cell : layering.cells) {
        below.push_back(cell.below);
        layering.rows.resize(std::max<size_t>(layering.rows.size(), cell.row + 1));
    }
    std::vector<int> entered;
    finishingOrder(below, firstNumbers(below.size()), &entered);
    for (const int cell : entered)
        layering.rows[layering.cells[cell].row].push_back(cell);
    return layering;
}

void untangle(Layering &layering)
{
    std::vector<std::vector<int>> best = layering.rows;
    qint64 fewest = countCrossings(layering);
    for (int sweep = 0; sweep < untanglingSweeps && fewest > 0; ++sweep) {
        sweepRows(layering, sweep % 2 == 0);
        if (const qint64 crossings = countCrossings(layering); crossings < fewest) {
            fewest = crossings;
            best = layering.rows;
        }
    }
    layering.rows = std::move(best);
}

qint64 countCrossings(const Layering &layering)
{
    const std::vector<int> places = placesInRows(layering);
    qint64 crossings = 0;
    for (const std::vector<int> &row : layering.rows) {
        std::vector<int> ends; // Of the strands that start further left; sorted.
        for (const int cell : row) {
            const std::vector<int> &below = layering.cells[cell].below;
            for (const int next : below)
                crossings += ends.end() - std::ranges::upper_bound(ends, places[next]);
            for (const int next : below)
                ends.insert(std::ranges::upper_bound(ends, places[next]), places[next]);
        }
    }
    return crossings;
}

} // namespace itomaki
