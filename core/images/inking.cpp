#include "core/images/inking.h"

#include "core/images/inklines.h"
#include "core/images/palette.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace itomaki {
namespace {

/// Where a pixel comes in a 4x4 pattern that fills up evenly, from 0 to 15.
int bayerRank(int x, int y)
{
    constexpr std::array bayer{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    return bayer[y % 4 * 4 + x % 4];
}

/// A neighbour, ahead in the row or below, and its share of a pixel's error.
struct ErrorShare
{
    int ahead;
    int down;
    float share;
};

std::span<const ErrorShare> errorShares(FitMethod method)
{
    static constexpr std::array<ErrorShare, 4> floydSteinberg{
        {{1, 0, 7.F / 16}, {-1, 1, 3.F / 16}, {0, 1, 5.F / 16}, {1, 1, 1.F / 16}}};
    static constexpr std::array<ErrorShare, 6> atkinson{
        {{1, 0, 0.125F}, {2, 0, 0.125F}, {-1, 1, 0.125F}, {0, 1, 0.125F}, {1, 1, 0.125F}, {0, 2, 0.125F}}};
    if (method == FitMethod::Atkinson)
        return atkinson;
    return method == FitMethod::Diffusion ? floydSteinberg : std::span<const ErrorShare>();
}

/// How far towards the next colour a pixel's tone has to be to take it.
float turningPoint(const FitSettings &settings, int x, int y)
{
    switch (settings.method) {
    case FitMethod::Ordered:
        return (float(bayerRank(x, y)) + 0.5F) / 16;
    case FitMethod::InkLines:
        return hatchingPoint(x, y);
    case FitMethod::Threshold:
        return float(std::clamp(settings.threshold, 1, 99)) / 100;
    default:
        return 0.5F;
    }
}

} // namespace

QImage inkTones(Tones tones, const FitSettings &settings)
{
    if (settings.method == FitMethod::InkLines)
        spreadTones(tones);
    const float gain = std::pow(4.F, float(settings.contrast) / 100);
    for (float &tone : tones.values)
        tone = std::clamp((tone - 0.5F + float(settings.brightness) / 200) * gain + 0.5F, 0.F, 1.F);
    if (settings.method == FitMethod::InkLines)
        drawInkLines(tones, settings);

    const int steps = settings.accents ? 3 : 1;
    const int width = tones.size.width();
    const std::span<const ErrorShare> shares = errorShares(settings.method);
    QImage image(tones.size, QImage::Format_ARGB32);
    for (int y = 0; y < tones.size.height(); ++y) {
        auto *line = reinterpret_cast<QRgb *>(image.scanLine(y));
        // Going back and forth keeps the error from drifting into diagonal streaks.
        const int direction = y % 2 == 0 ? 1 : -1;
        for (int x = direction > 0 ? 0 : width - 1; x >= 0 && x < width; x += direction) {
            line[x] = tones.fixed[y * width + x];
            if (line[x] != Tones::toned)
                continue;
            const float tone = tones.values[y * width + x];
            const int level = std::clamp(int(tone * float(steps) + 1 - turningPoint(settings, x, y)), 0, steps);
            line[x] = ink::ramp[level * 3 / steps];
            for (const ErrorShare &to : shares) {
                const int toX = x + to.ahead * direction;
                if (toX >= 0 && toX < width && y + to.down < tones.size.height())
                    tones.values[(y + to.down) * width + toX] += (tone - float(level) / float(steps)) * to.share;
            }
        }
    }
    return image;
}

} // namespace itomaki
