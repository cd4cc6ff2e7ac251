#include "core/screens/eventframes.h"

#include "core/images/palette.h"
#include "core/mod/event.h"
#include "core/screens/corrections.h"
#include "core/screens/painting.h"
#include "core/screens/regions.h"

#include <QPainter>

namespace itomaki {

namespace {

QRect bigArtRect()
{
    return {region("event.bigArt").rect.topLeft(), artSpec(ArtSlot::EventBig).size};
}

/// Whether more than a speck of the art within that box of the screen has another colour than `ground`.
bool differsFrom(QRgb ground, const QImage &art, const QRect &box)
{
    constexpr int rim = 4;
    const QRect inside = box.adjusted(rim, rim, -rim, -rim).translated(-bigArtRect().topLeft()) & art.rect();
    int others = 0;
    for (int y = inside.top(); y <= inside.bottom(); ++y) {
        for (int x = inside.left(); x <= inside.right(); ++x)
            others += art.pixel(x, y) != ground;
    }
    return others * 50 > inside.width() * inside.height();
}

} // namespace

Layout eventFrames(const Document &event)
{
    const QRect bar = region("event.title").rect;
    const QRect roundel(bar.left() - 23, bar.top() - 3, 24, 24);
    return {{BoxKind::Panel, bar},
            {BoxKind::Roundel, roundel},
            {.kind = BoxKind::Emblem, .rect = roundel, .emblem = "eye"},
            {BoxKind::TextBox, eventTextRegion(event).rect}};
}

bool gameDrawsFrames(const Snapshot &snapshot, const QString &event)
{
    return numberOrDefault(snapshot, {event, "event", "big"}) != 1;
}

BareArt bareArtOf(const QImage &art, const Document &event)
{
    return {differsFrom(ink::black, art, eventTextRegion(event).rect),
            differsFrom(ink::white, art, region("event.title").rect)};
}

QImage withEventFrames(const QImage &art, const Document &event)
{
    QImage screen(screenSize, QImage::Format_RGB32);
    screen.fill(ink::black);
    QPainter(&screen).drawImage(bigArtRect().topLeft(), art);
    paintOnto(screen, eventFrames(event));
    return screen.copy(bigArtRect()).convertToFormat(QImage::Format_ARGB32);
}

} // namespace itomaki
