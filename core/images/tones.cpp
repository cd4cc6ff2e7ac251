#include "core/images/tones.h"

#include "core/images/palette.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace itomaki {
namespace {

constexpr std::array inkRamp{ink::black, ink::dark, ink::light, ink::white};

float toneOf(QRgb colour)
{
    if (colour == ink::dark || colour == ink::light)
        return colour == ink::dark ? 1.F / 3 : 2.F / 3;
    return float(qRed(colour) * 77 + qGreen(colour) * 150 + qBlue(colour) * 29) / (255 * 256);
}

/// Where each pixel of a row or column looks in the picture: `taps` evenly spread places.
struct SampleAxis
{
    SampleAxis(double begin, double length, int limit, int count, int maximumTaps)
        : taps(std::clamp(int(std::ceil(length / count - 0.001)), 1, maximumTaps))
    {
        places.reserve(size_t(count) * taps);
        for (int index = 0; index < count * taps; ++index)
            places.push_back(std::clamp(int(begin + (index + 0.5) * length / (count * taps)), 0, limit - 1));
    }

    int taps;
    std::vector<int> places;
};

/// Blends the samples that fall on one pixel.
class Blend
{
public:
    Blend(const ArtSpec &spec, const FitSettings &settings)
        : m_window(spec.hasWindow && settings.cutOuts)
        , m_transparent(spec.allowsTransparency && settings.cutOuts)
        , m_snap(settings.method == FitMethod::Snap)
    {}

    void add(QRgb colour)
    {
        constexpr int snapDistance = 80;
        const bool clear = qAlpha(colour) < 128;
        if (m_window && isWindowGreen(colour | 0xFF000000) && !clear) {
            cut(m_snap ? colour | 0xFF000000 : ink::window, colour);
        } else if (clear && (m_window || m_transparent)) {
            // A hole in a custom interface can only be meant as its window.
            cut(m_window ? ink::window : 0, qAlpha(colour) == 0 ? 0 : colour);
        } else {
            const QRgb nearest = m_snap ? inkNear(colour, snapDistance) : 0;
            // Where nothing can show through, the picture lies on white paper.
            const float cover = m_window || m_transparent ? 1 : float(qAlpha(colour)) / 255;
            m_sum += toneOf(nearest ? nearest : colour) * cover + 1 - cover;
            ++m_toned;
            m_stray = !isInk(colour);
        }
    }

    float tone() const { return m_toned > 0 ? m_sum / float(m_toned) : 0; }
    QRgb cutOut() const { return m_cut > m_toned ? m_cutColour : ink::black; }
    bool isStray() const { return m_snap && m_stray; }

private:
    void cut(QRgb colour, QRgb original)
    {
        ++m_cut;
        m_cutColour = colour;
        m_stray = colour != original;
    }

    bool m_window;
    bool m_transparent;
    bool m_snap;
    float m_sum = 0;
    int m_toned = 0;
    int m_cut = 0;
    QRgb m_cutColour = 0;
    bool m_stray = false;
};

/// How far towards the next colour a pixel's tone has to be to take it.
float turningPoint(const FitSettings &settings, int x, int y)
{
    constexpr std::array bayer{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    if (settings.method == FitMethod::Ordered)
        return (float(bayer[y % 4 * 4 + x % 4]) + 0.5F) / 16;
    return settings.method == FitMethod::Threshold ? float(std::clamp(settings.threshold, 1, 99)) / 100 : 0.5F;
}

/// Floyd and Steinberg's weights.
void diffuse(Tones &tones, int x, int y, int direction, float error)
{
    const auto pass = [&](int toX, int toY, float share) {
        if (toX >= 0 && toX < tones.size.width() && toY < tones.size.height())
            tones.values[toY * tones.size.width() + toX] += error * share / 16;
    };
    pass(x + direction, y, 7);
    pass(x - direction, y + 1, 3);
    pass(x, y + 1, 5);
    pass(x + direction, y + 1, 1);
}

} // namespace

QRgb inkNear(QRgb colour, int distance)
{
    for (const QRgb candidate : inkRamp) {
        const int red = qRed(colour) - qRed(candidate);
        const int green = qGreen(colour) - qGreen(candidate);
        const int blue = qBlue(colour) - qBlue(candidate);
        // The accents lie close together, and each keeps to its own half of the way.
        const bool lighter = candidate == ink::dark && qRed(colour) + qGreen(colour) + qBlue(colour) > 479;
        if (!lighter && red * red + green * green + blue * blue <= distance * distance)
            return candidate;
    }
    return 0;
}

Tones sampleTones(const QImage &picture, ArtSlot slot, const FitSettings &settings)
{
    const ArtSpec &spec = artSpec(slot);
    const QRectF crop = settings.crop;
    // A bounded number of samples keeps the cost the same for a sprite and for a photograph.
    const int taps = settings.method == FitMethod::Snap ? 1 : spec.size.width() < 64 ? 32 : 5;
    const SampleAxis columns(crop.x(), crop.width(), picture.width(), spec.size.width(), taps);
    const SampleAxis rows(crop.y(), crop.height(), picture.height(), spec.size.height(), taps);
    const auto *pixels = reinterpret_cast<const QRgb *>(picture.constBits());
    const qsizetype stride = picture.bytesPerLine() / qsizetype(sizeof(QRgb));

    Tones tones{spec.size, {}, QImage(spec.size, QImage::Format_ARGB32), {}};
    auto *cutOut = reinterpret_cast<QRgb *>(tones.cutOuts.bits());
    for (int y = 0; y < spec.size.height(); ++y) {
        for (int x = 0; x < spec.size.width(); ++x) {
            Blend blend(spec, settings);
            for (int row = y * rows.taps; row < (y + 1) * rows.taps; ++row) {
                const QRgb *line = pixels + rows.places[row] * stride;
                for (int column = x * columns.taps; column < (x + 1) * columns.taps; ++column)
                    blend.add(line[columns.places[column]]);
            }
            tones.values.push_back(blend.tone());
            *cutOut++ = blend.cutOut();
            if (blend.isStray())
                tones.strays.append({x, y});
        }
    }
    return tones;
}

QImage inkTones(Tones tones, const FitSettings &settings)
{
    const float gain = std::pow(4.F, float(settings.contrast) / 100);
    for (float &tone : tones.values)
        tone = std::clamp((tone - 0.5F + float(settings.brightness) / 200) * gain + 0.5F, 0.F, 1.F);

    const int steps = settings.accents ? 3 : 1;
    const int width = tones.size.width();
    QImage image = tones.cutOuts;
    for (int y = 0; y < tones.size.height(); ++y) {
        auto *line = reinterpret_cast<QRgb *>(image.scanLine(y));
        // Going back and forth keeps the error from drifting into diagonal streaks.
        const int direction = y % 2 == 0 ? 1 : -1;
        for (int x = direction > 0 ? 0 : width - 1; x >= 0 && x < width; x += direction) {
            if (line[x] != ink::black)
                continue;
            const float tone = tones.values[y * width + x];
            const int level = std::clamp(int(tone * float(steps) + 1 - turningPoint(settings, x, y)), 0, steps);
            line[x] = inkRamp[level * 3 / steps];
            if (settings.method == FitMethod::Diffusion)
                diffuse(tones, x, y, direction, tone - float(level) / float(steps));
        }
    }
    return image;
}

} // namespace itomaki
