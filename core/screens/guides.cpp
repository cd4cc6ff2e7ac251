#include "core/screens/guides.h"

#include "core/edits/pictures.h"
#include "core/images/fit.h"
#include "core/images/palette.h"
#include "core/screens/layout.h"
#include "core/screens/painting.h"
#include "core/screens/regions.h"

#include <QPainter>

namespace itomaki {
namespace {

/// Of a step that has no place yet, and without what the game itself draws on any interface.
Layout townLayout()
{
    Snapshot empty;
    empty.put(File::fromBytes("town.ito", "[mystery]\r\n[progress]\r\n"));
    Layout layout = layOut(empty, {ScreenKind::Step, "town.ito"});
    const auto counter =
        std::find_if(layout.rbegin(), layout.rend(), [](const Box &box) { return box.kind == BoxKind::TextBox; });
    const QRect counterRect = counter->rect;
    layout.removeIf([&](const Box &box) {
        return box.kind == BoxKind::Picture || (box.kind == BoxKind::Text ? counterRect.contains(box.rect) : false)
            || box.address.key.endsWith("_txt");
    });
    return layout;
}

} // namespace

QImage guidesFor(const Snapshot &snapshot, const Address &field)
{
    const bool isInterface = slotAt(snapshot, field) == ArtSlot::Ui;
    const Layout layout = layOut(snapshot, screenFor(snapshot, field), {.editing = true});
    const auto picture = std::ranges::find_if(layout, [&](const Box &box) {
        return box.kind == BoxKind::Picture
            && (isInterface || box.address == field || box.address == otherFrame(field));
    });
    if (picture == layout.end() || field.key.isEmpty())
        return {};

    Layout above;
    std::copy_if(std::next(picture), layout.end(), std::back_inserter(above), [isInterface](const Box &box) {
        return box.kind != BoxKind::Picture && box.kind != BoxKind::Frame
            && (!isInterface || box.address.key.endsWith("_txt"));
    });
    // Over big art the game may draw the words alone, so their room is framed.
    for (const Box &box : Layout(above)) {
        if (box.editable && slotAt(snapshot, field) == ArtSlot::EventBig)
            above.append({BoxKind::Marker, box.rect});
    }
    for (Box box : isInterface ? townLayout() : Layout()) {
        box.kind = box.kind == BoxKind::Panel ? BoxKind::Marker : box.kind;
        box.onWhite = false;
        if (box.kind == BoxKind::Marker || box.kind == BoxKind::Text)
            above.append(box);
    }

    QImage screen(screenSize, QImage::Format_ARGB32);
    screen.fill(ink::clear);
    const QImage nothing = screen.copy(isInterface ? screen.rect() : picture->rect);
    paintOnto(screen, above);
    const QImage guides = screen.copy(isInterface ? screen.rect() : picture->rect);
    return guides == nothing ? QImage() : guides;
}

QImage standardTown()
{
    QImage town = paintLayout(townLayout()).convertToFormat(QImage::Format_ARGB32);
    QPainter(&town).fillRect(region("step.background").rect.adjusted(2, 2, -2, -2), QColor(ink::window));
    return town;
}

Result<QImage> startingPicture(const Snapshot &snapshot, const Address &address)
{
    return slotAt(snapshot, address) == ArtSlot::Ui && !pictureAt(snapshot, address)
        ? standardTown()
        : pictureToPaint(snapshot, address);
}

QByteArray paletteFileFor(ArtSlot slot)
{
    QString text = "GIMP Palette\nName: World of Horror\n#\n";
    for (const QRgb colour : coloursFor(slot)) {
        if (colour != ink::clear)
            text += QString::asprintf("%3d %3d %3d\t#%06X\n", qRed(colour), qGreen(colour), qBlue(colour),
                                      colour & RGB_MASK);
    }
    return text.toUtf8();
}

} // namespace itomaki
