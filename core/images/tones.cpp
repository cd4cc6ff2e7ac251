#include "core/images/tones.h"

#include "core/images/figure.h"
#include "core/images/palette.h"

#include <QVector3D>
#include <algorithm>
#include <cmath>

namespace itomaki {
namespace {

constexpr int snapDistance = 80;

float toneOf(QRgb colour)
{
    if (colour == ink::dark || colour == ink::light)
        return colour == ink::dark ? 1.F / 3 : 2.F / 3;
    return float(qRed(colour) * 77 + qGreen(colour) * 150 + qBlue(colour) * 29) / (255 * 256);
}

/// Where each pixel of a row or column looks in the picture: `taps` evenly spread places, which are -1 beyond it.
struct SampleAxis
{
    SampleAxis(double begin, double length, int limit, int count, int maximumTaps)
        : taps(std::clamp(int(std::ceil(length / count - 0.001)), 1, maximumTaps))
    {
        places.reserve(size_t(count) * taps);
        for (int index = 0; index < count * taps; ++index) {
            const double place = begin + (index + 0.5) * length / (count * taps);
            places.push_back(place >= 0 && place < limit ? int(place) : -1);
        }
    }

    int taps;
    std::vector<int> places;
};

/// Blends the samples that fall on one pixel.
class Blend
{
public:
    Blend(const ArtSpec &spec, const FitSettings &settings)
        : m_window(spec.hasGreen() && settings.behind == Behind::Nothing)
        , m_keepsItsGreen(spec.hasWindow && settings.method == FitMethod::Snap)
        , m_transparent(spec.allowsTransparency && settings.behind == Behind::Nothing)
        , m_snap(settings.method == FitMethod::Snap)
        , m_keepsThinLines(settings.method == FitMethod::InkLines)
    {}

    bool keepsCutOuts() const { return m_window || m_transparent; }

    void add(QRgb colour)
    {
        ++m_samples;
        const bool clear = qAlpha(colour) < 128;
        if (m_window && isWindowGreen(colour | 0xFF000000) && !clear) {
            cut(m_keepsItsGreen ? colour | 0xFF000000 : ink::window, colour);
        } else if (clear && keepsCutOuts()) {
            // A hole in a custom interface can only be meant as its window, and one around a character as the key.
            cut(m_window ? ink::window : ink::clear, colour);
        } else if (qAlpha(colour) > 0) {
            const QRgb nearest = m_snap ? inkNear(colour, snapDistance) : 0;
            const float cover = keepsCutOuts() ? 1 : float(qAlpha(colour)) / 255;
            m_sum += toneOf(nearest ? nearest : colour) * cover;
            m_cover += cover;
            m_colour += QVector3D(float(qRed(colour)), float(qGreen(colour)), float(qBlue(colour))) * cover;
            m_stray = !isInk(colour);
        }
    }

    /// Of the figure alone, and how much of the pixel that covers.
    float tone() const { return m_cover > 0 ? m_sum / m_cover : 1; }
    QRgb colour() const
    {
        const QVector3D mean = m_colour / std::max(m_cover, 0.001F);
        return qRgb(int(mean.x()), int(mean.y()), int(mean.z()));
    }
    float cover() const { return m_cover / float(m_samples); }
    QRgb fixed() const { return m_cut * 4 > m_samples * (m_keepsThinLines ? 3 : 2) ? m_cutColour : Tones::toned; }
    bool isStray() const { return m_snap && m_stray; }

private:
    void cut(QRgb colour, QRgb original)
    {
        ++m_cut;
        m_cutColour = colour;
        m_stray = qAlpha(original) > 0 && colour != original;
    }

    bool m_window;
    bool m_keepsItsGreen;
    bool m_transparent;
    bool m_snap;
    bool m_keepsThinLines;
    QVector3D m_colour;
    float m_sum = 0;
    float m_cover = 0;
    int m_samples = 0;
    int m_cut = 0;
    QRgb m_cutColour = 0;
    bool m_stray = false;
};

/// Lays a figure on black or white, in a slot that nothing shows through.
class Paper
{
public:
    Paper(Tones &tones, const std::vector<float> &cover) : m_tones(tones), m_cover(cover) {}

    void layUnder(Behind behind)
    {
        const bool chosen = behind == Behind::White || behind == Behind::Black;
        const bool black = chosen ? behind == Behind::Black : hasLightEdge();
        const float paper = black ? 0 : 1;
        const auto vanishes = [&](int at) { return !isBare(at) && std::abs(m_tones.values[at] - paper) < 0.2F; };
        for (int at = 0; at < std::ssize(m_cover); ++at) {
            if (isBare(at))
                m_tones.fixed[at] = black != (!chosen && isBeside(at, vanishes)) ? ink::black : ink::white;
        }
        for (int at = 0; at < std::ssize(m_cover); ++at)
            m_tones.values[at] = std::lerp(paper, m_tones.values[at], m_cover[at]);
    }

private:
    bool isBare(int at) const { return m_cover[at] < 0.06F; }

    template <typename Test>
    bool isBeside(int at, Test test) const
    {
        const int width = m_tones.size.width();
        return (at % width > 0 && test(at - 1)) || (at % width < width - 1 && test(at + 1))
            || (at >= width && test(at - width)) || (at + width < std::ssize(m_cover) && test(at + width));
    }

    /// Only the ink that meets the paper can vanish in it. Middle tones show on both, and get white.
    bool hasLightEdge() const
    {
        float lightness = 0;
        for (int at = 0; at < std::ssize(m_cover); ++at) {
            if (m_cover[at] < 0.95F || isBeside(at, [this](int other) { return isBare(other); }))
                lightness += m_cover[at] * (m_tones.values[at] - 0.6F);
        }
        return lightness > 0;
    }

    Tones &m_tones;
    const std::vector<float> &m_cover;
};

} // namespace

QRgb inkNear(QRgb colour, int distance)
{
    for (const QRgb candidate : ink::ramp) {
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

QRgb nearestInk(QRgb colour)
{
    const QRgb nearest = inkNear(colour, snapDistance);
    return nearest ? nearest : ink::ramp[qRound(toneOf(colour) * 3)];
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

    const KnockOut knockOut(picture, settings.knockOut, settings.knocksOutEnclosed);
    const ColourTable table = settings.method == FitMethod::Snap ? settings.colours : ColourTable();
    bool hasHoles = false;
    const auto sample = [&](int x, int y) {
        if (x < 0 || y < 0)
            return ink::clear;
        const QRgb own = pixels[y * stride + x];
        const QRgb colour = knockOut.removes(x, y, own) ? ink::clear : table.value(own, own);
        hasHoles |= qAlpha(colour) < 255;
        return colour;
    };

    const Blend empty(spec, settings);
    Tones tones{spec.size};
    std::vector<float> cover;
    for (int y = 0; y < spec.size.height(); ++y) {
        for (int x = 0; x < spec.size.width(); ++x) {
            Blend blend = empty;
            for (int row = y * rows.taps; row < (y + 1) * rows.taps; ++row) {
                for (int column = x * columns.taps; column < (x + 1) * columns.taps; ++column)
                    blend.add(sample(columns.places[column], rows.places[row]));
            }
            tones.values.push_back(settings.inverts ? 1 - blend.tone() : blend.tone());
            tones.colours.push_back(blend.colour());
            tones.fixed.push_back(blend.fixed());
            cover.push_back(blend.cover());
            if (blend.isStray())
                tones.strays.append({x, y});
        }
    }
    // Room beside an opaque picture hides no ink, and looks best as more of its edge.
    Behind behind = settings.behind;
    if (const QRgb edge = edgeColour(picture); !hasHoles && (behind == Behind::Nothing || behind == Behind::Contrast))
        behind = (qGray(table.value(edge, edge)) < 128) != settings.inverts ? Behind::Black : Behind::White;
    if (!empty.keepsCutOuts())
        Paper(tones, cover).layUnder(behind);
    return tones;
}

} // namespace itomaki
