#include "core/screens/painting.h"

#include "core/images/keying.h"
#include "core/images/palette.h"
#include "core/images/picture.h"
#include "core/screens/effects.h"
#include "core/screens/font.h"

#include <QMutex>
#include <QPainter>

#include <cmath>
#include <numbers>
#include <span>

namespace itomaki {
namespace {

// None of the four colours, so that they show in every palette.
constexpr QRgb overflowRed = 0xFFFF2020;
constexpr QRgb ghostOnBlack = 0xFF66706C;
constexpr QRgb ghostOnWhite = 0xFF58625C;

/// In the grey of a stand-in's text, so that the two look alike.
QImage dimmed(const QImage &picture)
{
    QImage dim = picture.convertToFormat(QImage::Format_ARGB32);
    for (QRgb &pixel : std::span(reinterpret_cast<QRgb *>(dim.bits()), dim.sizeInBytes() / sizeof(QRgb))) {
        if (qAlpha(pixel) > 0 && pixel != ink::black)
            pixel = ghostOnBlack;
    }
    return dim;
}

/// A small picture repeated, with ink where its rows have an `x`.
QBrush ditherBrush(const QStringList &rows, QRgb colour)
{
    QImage tile(int(rows.first().size()), int(rows.size()), QImage::Format_RGB32);
    for (int y = 0; y < tile.height(); ++y) {
        for (int x = 0; x < tile.width(); ++x)
            tile.setPixel(x, y, rows[y][x] == 'x' ? colour : ink::black);
    }
    return tile;
}

QImage emblemImage(const QString &name)
{
    static QMutex mutex;
    static QHash<QString, QImage> loaded;
    const QMutexLocker locker(&mutex);
    if (!loaded.contains(name))
        loaded.insert(name, QImage(":/emblems/" + name + ".png", "PNG"));
    return loaded.value(name);
}

/// How far a rounded corner cuts into the row that is `y` from the nearer edge.
int cornerInset(const Box &box, int y)
{
    constexpr std::array insets{3, 2, 1};
    const int fromEdge = std::min(y, box.rect.height() - 1 - y);
    return box.rounded && fromEdge >= 0 && fromEdge < int(insets.size()) ? insets[fromEdge] : 0;
}

QRgb inkFor(const Box &text, bool addedByGame)
{
    if (addedByGame)
        return text.onWhite ? ink::black : ink::light;
    if (text.ghost)
        return text.onWhite ? ghostOnWhite : ghostOnBlack;
    return text.onWhite ? ink::black : ink::white;
}

QImage withClearWindow(QImage image)
{
    for (int y = 0; y < image.height(); ++y) {
        auto *row = reinterpret_cast<QRgb *>(image.scanLine(y));
        std::replace_if(row, row + image.width(), isWindowGreen, QRgb(0));
    }
    return image;
}

class ScreenPainter
{
public:
    ScreenPainter(QImage &image, int tick) : m_image(image), m_painter(&image), m_tick(tick) {}

    void paint(const Box &box)
    {
        const QRect &rect = box.rect;
        switch (box.kind) {
        case BoxKind::Backdrop:
            m_painter.fillRect(rect, ditherBrush({"x...", "....", "..x.", "...."}, ink::dark));
            break;
        case BoxKind::Chequers:
            m_painter.fillRect(rect, ditherBrush({"x.", ".x"}, ink::light));
            break;
        case BoxKind::Black:
            fill(rect, ink::black);
            break;
        case BoxKind::Frame:
            paintFrame(box);
            break;
        case BoxKind::Marker:
            outline(rect.adjusted(-2, -2, 2, 2), ink::light);
            outline(rect.adjusted(-1, -1, 1, 1), ink::light);
            outline(rect, ink::white);
            break;
        case BoxKind::Panel:
            ground(rect, ink::white);
            break;
        case BoxKind::TextBox:
            ground(rect, ink::black);
            outline(rect.adjusted(-1, -1, 1, 1), ink::white);
            outline(rect.adjusted(1, 1, -1, -1), ink::white);
            break;
        case BoxKind::Roundel:
            paintRoundel(rect.adjusted(-2, -2, 2, 2), ink::white);
            paintRoundel(rect.adjusted(-1, -1, 1, 1), ink::black);
            paintRoundel(rect, ink::white);
            break;
        case BoxKind::Button:
            ground(rect, ink::white);
            m_painter.fillRect(rect.adjusted(2, rect.height() - 5, -2, -2), ditherBrush({"x.", ".x"}, ink::white));
            outline(rect.adjusted(1, 1, -1, -1), ink::black);
            break;
        case BoxKind::DisabledButton:
            ground(rect, ink::black);
            outline(rect, ditherBrush({"x.", ".x"}, ink::white));
            break;
        case BoxKind::Picture:
            paintPicture(box);
            break;
        case BoxKind::Emblem:
            paintEmblem(box);
            break;
        case BoxKind::Text:
            paintText(box);
            break;
        case BoxKind::Effect:
            paintEffect(m_image, box.emblem, m_tick - box.startTick);
            break;
        }
    }

private:
    void fill(const QRect &rect, QRgb colour) { m_painter.fillRect(rect, QColor(colour)); }

    void ground(const QRect &rect, QRgb colour)
    {
        fill(rect.adjusted(-1, -1, 1, 1), ink::black);
        fill(rect, colour);
    }

    void outline(const QRect &rect, QRgb colour) { outline(rect, QBrush(QColor(colour))); }

    void outline(const QRect &rect, const QBrush &brush)
    {
        m_painter.fillRect(rect.left(), rect.top(), rect.width(), 1, brush);
        m_painter.fillRect(rect.left(), rect.bottom(), rect.width(), 1, brush);
        m_painter.fillRect(rect.left(), rect.top(), 1, rect.height(), brush);
        m_painter.fillRect(rect.right(), rect.top(), 1, rect.height(), brush);
    }

    void paintRoundel(const QRect &rect, QRgb colour)
    {
        for (int y = 0; y < rect.height(); ++y) {
            const int inset = std::max(0, rect.height() / 4 - std::min(y, rect.height() - 1 - y));
            fill({rect.left() + inset, rect.top() + y, rect.width() - 2 * inset, 1}, colour);
        }
    }

    void paintFrame(const Box &box)
    {
        if (!box.rounded) {
            outline(box.rect.adjusted(-2, -2, 2, 2), ink::black);
            outline(box.rect.adjusted(-1, -1, 1, 1), ink::white);
            return;
        }
        // Filled, for the picture that follows to cover all but the rim.
        const Box rim{.rect = box.rect.adjusted(-1, -1, 1, 1), .rounded = true};
        for (int y = 0; y < rim.rect.height(); ++y) {
            const int inset = cornerInset(rim, y);
            fill({rim.rect.left() + inset, rim.rect.top() + y, rim.rect.width() - 2 * inset, 1}, ink::white);
        }
    }

    void paintEmblem(const Box &box)
    {
        const QImage emblem = box.ghost ? dimmed(emblemImage(box.emblem)) : emblemImage(box.emblem);
        const QSize spare = box.rect.size() - emblem.size();
        m_painter.drawImage(box.rect.topLeft() + QPoint(spare.width() / 2, spare.height() / 2), emblem);
    }

    void paintPicture(const Box &box)
    {
        QImage picture = box.picture ? box.picture->picture() : QImage();
        if (box.window && !picture.isNull())
            picture = withClearWindow(picture);
        if (box.keyedAs)
            picture = keyedAsInGame(picture, *box.keyedAs);
        if (box.ghost)
            picture = dimmed(picture);
        const QBrush blank = ditherBrush({"x.......", "........", "....x...", "........"}, ink::white);
        for (int y = 0; y < box.rect.height(); ++y) {
            const int inset = cornerInset(box, y);
            const QRect row(box.rect.left() + inset, box.rect.top() + y, box.rect.width() - 2 * inset, 1);
            const int sway = box.wavePeriod > 0
                ? int(std::lround(3 * std::sin(y / 9.0 + 2 * std::numbers::pi * m_tick / box.wavePeriod)))
                : 0;
            if (picture.isNull() && !box.window)
                m_painter.fillRect(row, blank);
            else if (box.rounded || sway != 0)
                fill(row, ink::black);
            if (y < picture.height())
                m_painter.drawImage(row.topLeft(), picture, {inset + sway, y, row.width(), 1});
        }
        if (picture.isNull() && !box.window)
            paintEmblem(box);
    }

    void paintText(const Box &box)
    {
        const int count = int(box.lines.size());
        const int fitting = box.maxWidth > 0 ? std::min(count, box.maxLines) : count;
        for (int index = 0; index < count; ++index) {
            const QString &line = box.lines[index];
            const int top = box.lineOrigin(index, 0).y();
            if (top >= screenSize.height() || (box.scroll.y() < 0 && top < box.rect.top()))
                continue;
            const int width = font::width(line, box.face);
            const QPoint at = box.lineOrigin(index, width);
            const bool over = index >= fitting
                || (box.maxWidth > 0 && font::width(QStringView(line).trimmed(), box.face) > box.maxWidth);
            // A band and an underline, so that the mark does not rest on colour alone.
            if (over) {
                fill({at.x() - 1, top, width + 2, font::lineHeight}, ink::black);
                fill({at.x() - 1, top + font::lineHeight - 1, width + 2, 1}, overflowRed);
            }
            const bool added = index < box.linesAbove || index >= count - box.linesBelow;
            font::draw(m_image, at, line, over ? overflowRed : inkFor(box, added), box.face);
        }
    }

    QImage &m_image;
    QPainter m_painter;
    int m_tick;
};

} // namespace

QImage paintLayout(const Layout &layout, int tick)
{
    QImage image(screenSize, QImage::Format_RGB32);
    image.fill(ink::black);
    paintOnto(image, layout, tick);
    return image;
}

void paintOnto(QImage &screen, const Layout &layout, int tick)
{
    ScreenPainter painter(screen, tick);
    for (const Box &box : layout)
        painter.paint(box);
}

} // namespace itomaki
