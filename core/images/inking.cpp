#include "core/images/inking.h"

#include "core/images/inklines.h"
#include "core/images/palette.h"

#include <QColor>
#include <QVector2D>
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

/// How red rather than green a colour is, and how yellow rather than blue.
QVector2D chromaOf(QRgb colour)
{
    return QVector2D(float(qRed(colour) - qGreen(colour)), float(qRed(colour) + qGreen(colour) - 2 * qBlue(colour)) / 2)
        / 255;
}

/// Adds that share of the colours to the tones with which pixels differ most as they did in the picture, so that red on
/// green does not come out as one grey.
void separateColours(Tones &tones)
{
    constexpr size_t pairs = 2000;
    QList<std::pair<float, QVector2D>> differences;
    for (size_t pair = 0; pair < pairs; ++pair) {
        // Two primes, which scatter the pairs evenly.
        const size_t one = pair * 7919 % tones.values.size();
        const size_t other = (pair * 104729 + 1) % tones.values.size();
        if (tones.fixed[one] == Tones::toned && tones.fixed[other] == Tones::toned)
            differences.append({tones.values[one] - tones.values[other],
                                chromaOf(tones.colours[one]) - chromaOf(tones.colours[other])});
    }
    const auto misfit = [&differences](QVector2D share) {
        float sum = 0;
        for (const auto &[tone, chroma] : std::as_const(differences))
            sum += std::pow(
                std::abs(tone + QVector2D::dotProduct(share, chroma)) - std::hypot(tone, chroma.length() / 2), 2.F);
        return sum;
    };
    QList<QVector2D> shares{{}};
    for (int index = 0; index < 25; ++index)
        shares.append(QVector2D(QPoint(index % 5 - 2, index / 5 - 2)) * 0.15F);
    const QVector2D best = std::ranges::min(shares, {}, misfit);
    for (size_t at = 0; at < tones.values.size(); ++at)
        tones.values[at] += QVector2D::dotProduct(best, chromaOf(tones.colours[at]));
}

/// Turns the white of what has that hue into the light accent, and its black into the dark one, short of shadows.
void accentHue(QImage &image, const Tones &tones, int hue)
{
    constexpr int within = 22;
    auto *pixels = reinterpret_cast<QRgb *>(image.bits());
    for (size_t at = 0; at < tones.colours.size(); ++at) {
        const QColor colour = QColor(tones.colours[at]).toHsv();
        const int apart = std::abs(colour.hue() - hue);
        if (tones.fixed[at] == Tones::toned && colour.saturation() > 110 && colour.value() > 70
            && std::min(apart, 360 - apart) <= within)
            pixels[at] = pixels[at] == ink::white ? ink::light : ink::dark;
    }
}

} // namespace

QImage inkTones(Tones tones, FitSettings settings)
{
    const bool snaps = settings.method == FitMethod::Snap;
    const bool hasHue = settings.accents && !snaps && settings.accentHue;
    settings.accents = settings.accents && !hasHue;
    if (settings.stretches && !snaps)
        separateColours(tones);
    if (settings.method == FitMethod::InkLines || (settings.stretches && !snaps))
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
    if (hasHue)
        accentHue(image, tones, *settings.accentHue);
    return image;
}

} // namespace itomaki
