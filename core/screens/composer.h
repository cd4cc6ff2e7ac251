#pragma once

#include "core/screens/layout.h"
#include "core/screens/regions.h"

namespace itomaki {

constexpr Qt::Alignment middleLeft = Qt::AlignLeft | Qt::AlignVCenter;

/// Builds a layout from back to front. Each function returns the last box that it added, valid until the next call.
class Composer
{
public:
    Composer(const Snapshot &files, const Screen &shown, const ScreenState &now);

    const Snapshot &snapshot;
    const Screen &screen;
    const ScreenState &state;

    Box &add(BoxKind kind, const QRect &rect, const Address &field = {});
    /// Centred in the rectangle.
    Box &emblem(const QString &name, const QRect &rect, const Address &field = {});
    /// The picture that the field points to, else the `fallback` emblem.
    Box &picture(const Address &field, const QRect &rect, const QString &fallback = "no-picture");
    /// A ground with words of our own on it, which are never marked as overflowing.
    Box &label(BoxKind ground, const Region &box, const QString &words, const Address &field = {},
               Qt::Alignment alignment = Qt::AlignCenter);
    /// A ground with the field's value on it.
    Box &text(BoxKind ground, const Region &box, const Address &field, Qt::Alignment alignment = Qt::AlignCenter);
    Box &button(const Region &box, const QString &words, int number = 0, const Address &field = {});

    /// Adds each field of this screen whose region has a ground, behind the buttons.
    void plainFields();

    /// Lets the field be typed in a box whose lines are its value, or what the game shows while it has none.
    Box &editable(Box &text) const;
    /// Whether a field that may stay empty gets its box.
    bool shows(const Address &field) const { return state.editing || snapshot.has(field); }

    Layout finish();

private:
    Layout m_layout;
};

void composeMysteryScreen(Composer &composer);
void composeEventScreen(Composer &composer);
void composeEnemyScreen(Composer &composer);
void composeCharacterScreen(Composer &composer);

} // namespace itomaki
