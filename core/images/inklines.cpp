#include "core/images/inklines.h"

#include <algorithm>
#include <cmath>

namespace itomaki {
namespace {

/// A value for each pixel, which goes on beyond the edges as it is there.
struct Plane
{
    QSize size;
    std::vector<float> values;

    float at(int x, int y) const
    {
        return values[std::clamp(y, 0, size.height() - 1) * size.width() + std::clamp(x, 0, size.width() - 1)];
    }
};

template <typename Value>
Plane planeOf(QSize size, Value value)
{
    Plane plane{size};
    plane.values.reserve(size_t(size.width()) * size.height());
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x)
            plane.values.push_back(value(x, y));
    }
    return plane;
}

Plane blurred(const Plane &plane, float sigma)
{
    const int radius = int(std::ceil(2 * sigma));
    std::vector<float> weights;
    float whole = 0;
    for (int offset = -radius; offset <= radius; ++offset)
        whole += weights.emplace_back(std::exp(-float(offset * offset) / (2 * sigma * sigma)));
    const auto along = [&](const Plane &from, int across, int down) {
        return planeOf(from.size, [&](int x, int y) {
            float sum = 0;
            for (int offset = -radius; offset <= radius; ++offset)
                sum += weights[offset + radius] * from.at(x + offset * across, y + offset * down);
            return sum / whole;
        });
    };
    return along(along(plane, 1, 0), 0, 1);
}

/// Evens out grain and texture, but not across an edge.
Plane flattened(const Plane &plane, int reach, float edge)
{
    return planeOf(plane.size, [&](int x, int y) {
        const float own = plane.at(x, y);
        float sum = 0;
        float whole = 0;
        for (int down = -reach; down <= reach; down += reach) {
            for (int across = -reach; across <= reach; across += reach) {
                const float other = plane.at(x + across, y + down);
                const float weight = std::max(0.F, edge - std::abs(other - own));
                sum += other * weight;
                whole += weight;
            }
        }
        return sum / whole;
    });
}

/// The pixels of every run that is long enough to be a line and strong somewhere. Specks are left out.
std::vector<bool> linesIn(const Plane &strength, float strong)
{
    constexpr size_t shortest = 4;
    const int width = strength.size.width();
    std::vector<bool> lines(strength.values.size());
    std::vector<bool> seen(lines.size());
    for (int start = 0; start < std::ssize(lines); ++start) {
        if (seen[start] || strength.values[start] < strong)
            continue;
        seen[start] = true;
        std::vector<int> run{start};
        for (size_t next = 0; next < run.size(); ++next) {
            for (int neighbour = 0; neighbour < 9; ++neighbour) {
                const QPoint point(run[next] % width + neighbour % 3 - 1, run[next] / width + neighbour / 3 - 1);
                const int at = point.y() * width + point.x();
                if (QRect({}, strength.size).contains(point) && !seen[at] && strength.values[at] >= strong / 2) {
                    seen[at] = true;
                    run.push_back(at);
                }
            }
        }
        for (const int at : run)
            lines[at] = run.size() >= shortest || strength.values[start] > 3 * strong;
    }
    return lines;
}

/// How much darker each pixel is than its surroundings, where it is the darkest across the line. That keeps a line
/// as thin as a pen's.
Plane lineStrength(const Plane &fine, const Plane &coarse)
{
    const Plane dip = planeOf(fine.size, [&](int x, int y) { return coarse.at(x, y) - fine.at(x, y); });
    return planeOf(dip.size, [&](int x, int y) {
        const float own = dip.at(x, y);
        const auto isRidge = [&](int across, int down) {
            return std::max(dip.at(x - across, y - down), dip.at(x + across, y + down)) * 0.85F <= own;
        };
        const auto bend = [&](int across, int down) {
            return 2 * own - dip.at(x - across, y - down) - dip.at(x + across, y + down);
        };
        return (bend(1, 0) > bend(0, 1) ? isRidge(1, 0) : isRidge(0, 1)) ? own : 0.F;
    });
}

/// Solid black, a mesh, diagonals, dots, and bare paper. With the accents, those are the screens.
float screenToneFor(float tone, bool accents)
{
    if (tone < 0.22F)
        return 0;
    if (accents)
        return tone < 0.42F ? 1.F / 3 : tone < 0.66F ? 2.F / 3 : 1;
    return tone < 0.38F ? 0.5F : tone < 0.55F ? 0.75F : tone < 0.7F ? 0.875F : 1;
}

} // namespace

void spreadTones(Tones &tones)
{
    std::vector<float> sorted;
    for (size_t at = 0; at < tones.values.size(); ++at) {
        if (tones.fixed[at] == Tones::toned)
            sorted.push_back(tones.values[at]);
    }
    if (sorted.empty())
        return;
    const auto percentile = [&sorted](int percent) {
        const auto place = sorted.begin() + std::ssize(sorted) * percent / 100;
        std::ranges::nth_element(sorted, place);
        return *place;
    };
    // The limits keep a nearly even picture from turning into its noise.
    const float black = std::min(percentile(2), 0.2F);
    const float range = std::max(percentile(97) - black, 0.5F);
    const float middle = std::clamp((percentile(50) - black) / range, 0.05F, 0.95F);
    const float gamma = std::clamp(std::log(0.6F) / std::log(middle), 0.55F, 1.F);
    for (float &tone : tones.values)
        tone = std::pow(std::clamp((tone - black) / range, 0.F, 1.F), gamma);
}

void drawInkLines(Tones &tones, const FitSettings &settings)
{
    const Plane calm = flattened({tones.size, tones.values}, 1, 0.12F);
    const Plane coarse = blurred(calm, 1.4F);
    const Plane fine = blurred(calm, 0.5F);
    const float strong = 0.05F * std::exp2(float(50 - settings.threshold) / 25);
    const std::vector<bool> lines = linesIn(lineStrength(fine, coarse), strong);
    const Plane shades = flattened(flattened(flattened(calm, 1, 0.25F), 2, 0.2F), 3, 0.15F);
    for (size_t at = 0; at < lines.size(); ++at) {
        // Screen tone keeps clear of a line's bright side, or the two would run together.
        const float glow = std::max(0.F, fine.values[at] - coarse.values[at]);
        tones.values[at] = lines[at] ? 0 : screenToneFor(shades.values[at] + 3 * glow, settings.accents);
    }
}

float hatchingPoint(int x, int y)
{
    if ((x + y) % 4 == 0)
        return x % 2 == 0 ? 0.94F : 0.81F;
    return (x + y) % 2 == 0 ? 0.62F : 0.25F;
}

} // namespace itomaki
