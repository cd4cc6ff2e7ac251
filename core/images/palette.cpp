#include "core/images/palette.h"

#include "core/base/tr.h"

#include <QRegularExpression>
#include <algorithm>
#include <span>

namespace itomaki {

QList<QRgb> coloursFor(ArtSlot slot)
{
    QList<QRgb> colours{ink::black, ink::white, ink::light, ink::dark};
    if (artSpec(slot).allowsTransparency)
        colours.append(ink::clear);
    if (artSpec(slot).hasGreen())
        colours.append(ink::window);
    return colours;
}

const QList<Palette> &palettes()
{
    static const QList<Palette> all = [] {
        const QList<Palette> schemes{
            {"ember", Tr::tr("Ember"), {0xFF0E1316, 0xFF96A692, 0xFFCC7D2B, 0xFFB2571B}},
            {"ash", Tr::tr("Ash"), {0xFF101014, 0xFFF0EEE6, 0xFFA8A6A0, 0xFF56555A}},
            {"rust", Tr::tr("Rust"), {0xFF1C0F12, 0xFFF2E3C6, 0xFFDB7A4E, 0xFF8C2230}},
            {"tide", Tr::tr("Tide"), {0xFF0B1626, 0xFFDCEFEA, 0xFF69B0B5, 0xFF2B5876}},
            {"moss", Tr::tr("Moss"), {0xFF141D12, 0xFFDDE6B8, 0xFF93A85C, 0xFF47602F}},
            {"retro", Tr::tr("Retro (Dark)"), {0xFF182005, 0xFF769518, 0xFF3C4D0C, 0xFF182005}},
            {"gothic", Tr::tr("Gothic"), {0xFF3F352D, 0xFFB3AB98, 0xFFA83D33, 0xFF7B8779}},
        };
        QList<Palette> list{{"raw", Tr::tr("Raw colours"), {ink::black, ink::white, ink::light, ink::dark}}};
        for (const Palette &scheme : schemes) {
            const QRgb black = scheme.colours[0];
            const QRgb white = scheme.colours[1];
            list.append({scheme.name + "-2bit", Tr::tr("%1, 2-bit").arg(scheme.label), scheme.colours});
            list.append({scheme.name + "-1bit", Tr::tr("%1, 1-bit").arg(scheme.label), {black, white, white, black}});
        }
        return list;
    }();
    return all;
}

std::optional<Palette> findPalette(const QString &name)
{
    if (const auto found = std::ranges::find(palettes(), name, &Palette::name); found != palettes().end())
        return *found;
    static const QRegularExpression own("^[[:xdigit:]]{6}(,[[:xdigit:]]{6}){3}$");
    if (!name.contains(own))
        return std::nullopt;
    std::array<QRgb, 4> colours{};
    std::ranges::transform(name.split(','), colours.begin(),
                           [](const QString &hex) { return ink::black | hex.toUInt(nullptr, 16); });
    return ownPalette(colours);
}

Palette ownPalette(const std::array<QRgb, 4> &colours)
{
    QStringList hex;
    for (const QRgb colour : colours)
        hex.append(QString::asprintf("%06X", colour & RGB_MASK));
    return {hex.join(','), Tr::tr("Your own"), colours};
}

Palette withAccents(const Palette &palette)
{
    return findPalette(QString(palette.name).replace("-1bit", "-2bit")).value_or(palette);
}

QImage inPalette(const QImage &image, const Palette &palette)
{
    const std::array<QRgb, 4> &raw = palettes().first().colours;
    if (palette.colours == raw)
        return image;
    QImage mapped = image.convertToFormat(image.hasAlphaChannel() ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    // Without branches, so that the compiler does several pixels at once.
    const auto [black, white, light, dark] = palette.colours;
    for (QRgb &pixel : std::span(reinterpret_cast<QRgb *>(mapped.bits()), mapped.sizeInBytes() / sizeof(QRgb))) {
        const auto swap = [old = pixel](QRgb from, QRgb to) { return QRgb(old == from) * (from ^ to); };
        pixel ^= swap(ink::black, black) | swap(ink::white, white) | swap(ink::light, light) | swap(ink::dark, dark);
    }
    return mapped;
}

} // namespace itomaki
