#pragma once

#include "core/screens/layout.h"

namespace itomaki {

/// Something on a screen that the author can click, drag or drop on.
struct Hotspot
{
    enum class Kind {
        Text,
        Picture,
        Choice, ///< Offers the values that the field can take.
        Value,  ///< Gives the field `value`.
        Layer,  ///< Shows or hides the field's status layer.
        Link,   ///< Goes to the field.
        Next,   ///< Goes to the next screen, as the player would.
        Corner, ///< Of an event's own text box.
        // The field of these is the row or the section to add.
        AddPage,
        AddStep,
        AddOption,
        AddCard,
        AddEnding,
        AddRecipe,
    };

    Kind kind = Kind::Link;
    Address field;
    /// Only a chip has one. Chips stand for what the game's screen does not show, and are drawn on top of it.
    QString caption;
    QString value;
    QRect rect;
    Qt::Edges edges;

    bool isChip() const { return !caption.isEmpty(); }
    bool adds() const { return kind >= Kind::AddPage; }
    bool changesMod() const { return kind != Kind::Layer && kind != Kind::Link && kind != Kind::Next; }
    bool operator==(const Hotspot &) const = default;
};

/// From back to front, for a screen that is laid out for editing.
QList<Hotspot> hotspotsOf(const Snapshot &snapshot, const Screen &screen, const Layout &layout);
/// The topmost at a point; null if there is none.
const Hotspot *hotspotAt(const QList<Hotspot> &hotspots, QPoint point);

/// Gives an event's own text box these corners.
void placeTextBox(Snapshot &snapshot, const QString &event, const QRect &rect);

/// The picture fields of a screen, its own first, and with both frames of an enemy.
QList<Address> picturesOn(const Snapshot &snapshot, const Screen &screen);
/// The picture that someone means who is at `address` and sees that screen; null if it has none.
Address pictureMeant(const Snapshot &snapshot, const Screen &screen, const Address &address);

} // namespace itomaki
