#include "core/images/keying.h"

#include "core/images/palette.h"

#include <span>

namespace itomaki {
namespace {

QList<QPoint> edgePixels(QSize size, KeyedEdges edges)
{
    QList<QPoint> pixels;
    if (edges == KeyedEdges::None || size.isEmpty())
        return pixels;
    for (int y = size.height() - 1; y >= 0; --y)
        pixels << QPoint(0, y) << QPoint(size.width() - 1, y);
    for (int x = 0; x < size.width(); ++x) {
        pixels << QPoint(x, 0);
        if (edges == KeyedEdges::All)
            pixels << QPoint(x, size.height() - 1);
    }
    return pixels;
}

QImage withColourCleared(QImage picture, QRgb colour)
{
    std::ranges::replace(std::span(reinterpret_cast<QRgb *>(picture.bits()), picture.sizeInBytes() / sizeof(QRgb)),
                         colour, ink::clear);
    return picture;
}

} // namespace

std::optional<QRgb> strayOnEdges(const QImage &picture, KeyedEdges edges)
{
    for (const QPoint pixel : edgePixels(picture.size(), edges)) {
        if (picture.pixel(pixel) != ink::window)
            return picture.pixel(pixel);
    }
    return std::nullopt;
}

QImage withKeyedEdges(QImage picture, ArtSlot slot)
{
    for (const QPoint pixel : edgePixels(picture.size(), artSpec(slot).keyedEdges))
        picture.setPixel(pixel, ink::window);
    return picture;
}

QImage withoutKeyColour(QImage picture, ArtSlot slot)
{
    return artSpec(slot).hasGreen() ? withColourCleared(std::move(picture), ink::window) : picture;
}

QImage keyedAsInGame(const QImage &picture, ArtSlot slot)
{
    const std::optional<QRgb> stray = strayOnEdges(picture, artSpec(slot).keyedEdges);
    return withoutKeyColour(stray ? withColourCleared(picture, *stray) : picture, slot);
}

} // namespace itomaki
