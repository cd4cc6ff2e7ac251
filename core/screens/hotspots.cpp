#include "core/screens/hotspots.h"

#include "core/edits/pictures.h"
#include "core/mod/event.h"
#include "core/screens/chips.h"
#include "core/screens/font.h"
#include "core/screens/regions.h"

namespace itomaki {

namespace {

Hotspot::Kind kindOf(const Box &box, const Layout &layout)
{
    using enum Hotspot::Kind;
    if (box.address.isNull())
        return Next;
    if (!box.choice.isEmpty())
        return box.address.section == "status" ? Layer : Value;
    if (editableBox(layout, box.address))
        return Text;
    const Field *field = fieldSpec(box.address.section, box.address.key);
    if (field && field->type == FieldType::Picture)
        return Picture;
    return field && field->type == FieldType::Choice ? Choice : Link;
}

QRect lineRect(const Box &box, int index)
{
    const int width = font::width(box.lines[index], box.face);
    return {box.lineOrigin(index, width), QSize(width, font::lineHeight)};
}

/// With the lines that run out of it.
QRect reachOf(const Box &box)
{
    QRect reach = box.rect;
    for (int index = 0; box.editable && index < box.lines.size() && reach.bottom() < screenSize.height(); ++index)
        reach |= lineRect(box, index);
    return reach & QRect({}, screenSize);
}

/// The lines that the game adds to an outcome stand for its test and its prize.
QList<Hotspot> addedLineSpots(const Snapshot &snapshot, const Screen &screen, const Box &text)
{
    const Event event(snapshot, screen.file);
    QList<Hotspot> spots;
    if (text.linesAbove > 0)
        spots.append({.kind = Hotspot::Kind::Choice,
                      .field = event.address(keys::option(screen.index).test),
                      .rect = lineRect(text, 0)});
    if (text.linesBelow > 0)
        spots.append({.kind = Hotspot::Kind::Choice,
                      .field = event.prizes(screen.index, screen.success).constFirst().codeAddress,
                      .rect = lineRect(text, int(text.lines.size()) - 1)});
    return spots;
}

QList<Hotspot> cornerSpots(const Snapshot &snapshot, const QString &file)
{
    const Document event = snapshot.document(file);
    if (event.kind() != Kind::Event || !hasOwnTextBox(event))
        return {};
    const QRect box = eventTextRegion(event).rect;
    const auto corner = [&](QPoint at, Qt::Edges edges) {
        return Hotspot{.kind = Hotspot::Kind::Corner,
                       .field = {file, "event", "x1"},
                       .rect = {at - QPoint(4, 4), QSize(9, 9)},
                       .edges = edges};
    };
    return {corner(box.topLeft(), Qt::LeftEdge | Qt::TopEdge), corner(box.topRight(), Qt::RightEdge | Qt::TopEdge),
            corner(box.bottomLeft(), Qt::LeftEdge | Qt::BottomEdge),
            corner(box.bottomRight(), Qt::RightEdge | Qt::BottomEdge)};
}

} // namespace

QList<Hotspot> hotspotsOf(const Snapshot &snapshot, const Screen &screen, const Layout &layout)
{
    QList<Hotspot> spots;
    QList<Hotspot> onTop;
    for (const Box &box : layout) {
        if (box.address.isNull() && box.button < 0)
            continue;
        // An enemy's frames take turns, but a click is meant for the first.
        const Address field = box.address.key == "art02" ? box.address.withKey("art01") : box.address;
        const Hotspot spot{kindOf(box, layout), field, {}, box.choice, reachOf(box)};
        const auto same = std::ranges::find_if(
            spots, [&](const Hotspot &other) { return other.field == field && other.value == spot.value; });
        if (same != spots.end() && !field.isNull())
            same->rect |= spot.rect;
        else
            spots.insert(box.window ? 0 : spots.size(), spot);
        if (screen.kind == ScreenKind::Outcome && box.editable)
            onTop += addedLineSpots(snapshot, screen, box);
    }
    return spots + onTop + chipsOf(snapshot, screen) + cornerSpots(snapshot, screen.file);
}

const Hotspot *hotspotAt(const QList<Hotspot> &hotspots, QPoint point)
{
    const auto found = std::find_if(hotspots.rbegin(), hotspots.rend(),
                                    [point](const Hotspot &spot) { return spot.rect.contains(point); });
    return found == hotspots.rend() ? nullptr : &*found;
}

void placeTextBox(Snapshot &snapshot, const QString &event, const QRect &rect)
{
    const QList<std::pair<QString, int>> edges{
        {"x1", rect.left()}, {"y1", rect.top()}, {"x2", rect.right() + 1}, {"y2", rect.bottom() + 1}};
    for (const auto &[key, value] : edges)
        snapshot.setValue({event, "event", key}, QString::number(value));
}

QList<Address> picturesOn(const Snapshot &snapshot, const Screen &screen)
{
    QList<Address> fields;
    for (const Hotspot &spot : hotspotsOf(snapshot, screen, layOut(snapshot, screen, {.editing = true}))) {
        if (spot.kind != Hotspot::Kind::Picture || fields.contains(spot.field))
            continue;
        fields.append(spot.field);
        if (const Address frame = otherFrame(spot.field); !frame.isNull())
            fields.append(frame);
    }
    return fields;
}

Address pictureMeant(const Snapshot &snapshot, const Screen &screen, const Address &address)
{
    return slotAt(snapshot, address) ? address.withKey(address.key) : picturesOn(snapshot, screen).value(0);
}

} // namespace itomaki
