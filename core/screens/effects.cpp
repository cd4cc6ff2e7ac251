#include "core/screens/effects.h"

#include "core/images/brush.h"

#include <QRandomGenerator>

namespace itomaki {
namespace {

/// A pattern that thins out evenly, from all for 0 to nothing for 1.
quint16 fading(double share)
{
    constexpr std::array<quint16, 6> patterns{0xFFFF, 0x5F5F, 0xA5A5, 0x0505, 0x0401, 0x0001};
    return share < 1 ? patterns.at(size_t(std::max(0.0, share) * patterns.size())) : 0;
}

void paintBlood(QImage &screen, int age)
{
    QRandomGenerator random(4);
    const quint16 pattern = fading(2.0 * age / effectLength - 1);
    const auto dab = [&](QPoint from, QPoint to, int size, QRgb colour) {
        Drawing(screen, screen.rect(), {colour, size, pattern}).line(from, to);
    };
    for (const QPoint middle : QPolygon({{150, 90}, {330, 60}, {420, 150}})) {
        for (int drop = 0; drop < 40; ++drop) {
            // The farther a drop flies, the smaller it is.
            const int reach = 4 + drop * 2;
            const QPoint at = middle + QPoint(random.bounded(-reach, reach), random.bounded(-reach, reach) * 2 / 3);
            const int size = 2 + 110 / (drop + 3);
            const int drip = drop % 4 == 1 ? age * random.bounded(4, 12) / 10 : 0;
            dab(at, at, size, ink::dark);
            dab(at, at + QPoint(0, drip), 2 + size / 6, ink::dark);
            dab(at - QPoint(size, size) / 5, at - QPoint(size, size) / 5, 1 + size / 6, ink::light);
        }
    }
}

void paintGlitch(QImage &screen, int age)
{
    QRandomGenerator random(age / shortestFlash);
    for (int top = random.bounded(12); top < screen.height();) {
        const int bottom = std::min(screen.height(), top + random.bounded(2, 14));
        const int shift = (screen.width() + random.bounded(-28, 28)) % screen.width();
        for (; top < bottom; ++top) {
            auto *row = reinterpret_cast<QRgb *>(screen.scanLine(top));
            std::rotate(row, row + shift, row + screen.width());
        }
        top += random.bounded(24);
    }
}

} // namespace

void paintEffect(QImage &screen, const QString &effect, int age)
{
    if (age < 0 || age >= effectLength)
        return;
    if (effect == "bloodsplat")
        paintBlood(screen, age);
    else if (effect == "glitch")
        paintGlitch(screen, age);
    else if (effect == "whiteflash")
        Drawing(screen, screen.rect(), {ink::white, 1, fading(2.0 * age / effectLength), true})
            .rectangle(screen.rect());
}

} // namespace itomaki
