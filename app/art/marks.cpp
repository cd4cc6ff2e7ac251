#include "app/art/marks.h"
#include "core/base/tr.h"

#include <QPainter>

namespace itomaki {

QBrush chequers(int side)
{
    QImage tile(2, 2, QImage::Format_RGB32);
    tile.fill(0xFFE4E4EC);
    tile.setPixel(0, 0, 0xFFC4C4D0);
    tile.setPixel(1, 1, 0xFFC4C4D0);
    return tile.scaled(2 * side, 2 * side);
}

void paintStrays(QPainter &painter, const QList<QPoint> &strays, QPointF corner, double scale)
{
    // A few need rings to be found; a multitude would vanish under them.
    const QColor red(255, 32, 32);
    if (strays.size() <= 300) {
        painter.setPen(QPen(red, 1.5));
        painter.setBrush(Qt::NoBrush);
        for (const QPoint &stray : strays)
            painter.drawEllipse(QRectF(corner + QPointF(stray) * scale, QSizeF(scale, scale)).adjusted(-4, -4, 4, 4));
        return;
    }
    QSize size;
    for (const QPoint &stray : strays)
        size = size.expandedTo({stray.x() + 1, stray.y() + 1});
    QImage mask(size, QImage::Format_ARGB32_Premultiplied);
    mask.fill(0);
    auto *pixels = reinterpret_cast<QRgb *>(mask.bits());
    const QRgb wash = qPremultiply(qRgba(red.red(), red.green(), red.blue(), 150));
    for (const QPoint &stray : strays)
        pixels[stray.y() * size.width() + stray.x()] = wash;
    painter.drawImage(QRectF(corner, QSizeF(size) * scale), mask);
}

QIcon untintedIcon(const QPixmap &pixmap)
{
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

QIcon swatchOf(QRgb colour, const Palette &palette)
{
    QImage image(40, 40, QImage::Format_ARGB32);
    image.fill(Qt::gray);
    QPainter(&image).fillRect(image.rect().adjusted(2, 2, -2, -2),
                              colour == ink::clear ? chequers() : QBrush(QColor(colour)));
    return untintedIcon(QPixmap::fromImage(inPalette(image, palette)));
}

QString colourName(QRgb colour, ArtSlot slot)
{
    if (colour == ink::window && artSpec(slot).isKeyed())
        return Tr::tr("See-through (the key colour)");
    const QHash<QRgb, QString> names{{ink::black, Tr::tr("Black")},        {ink::white, Tr::tr("White")},
                                     {ink::light, Tr::tr("Light accent")}, {ink::dark, Tr::tr("Dark accent")},
                                     {ink::clear, Tr::tr("Transparent")},  {ink::window, Tr::tr("The green window")}};
    return names[colour];
}

void paintDashedFrame(QPainter &painter, const QRectF &rect)
{
    painter.setBrush(Qt::NoBrush);
    painter.setPen(Qt::white);
    painter.drawRect(rect.adjusted(-1, -1, 0, 0));
    painter.setPen(QPen(Qt::black, 1, Qt::DashLine));
    painter.drawRect(rect.adjusted(-1, -1, 0, 0));
}

} // namespace itomaki
