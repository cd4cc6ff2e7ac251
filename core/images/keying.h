#pragma once

#include "core/schema/artslot.h"

#include <QImage>

#include <optional>

/// The game makes a character's pictures see-through by a key colour, and sources differ on which pixel gives it. The
/// green along the slot's edges satisfies them all. These take QImage::Format_ARGB32.
namespace itomaki {

/// The first colour along those edges that is not the key colour.
std::optional<QRgb> strayOnEdges(const QImage &picture, KeyedEdges edges);
/// With the key colour along the edges that the slot needs it on, whatever was there.
QImage withKeyedEdges(QImage picture, ArtSlot slot);
/// With transparency for the key colour or the window, in a slot that has one.
QImage withoutKeyColour(QImage picture, ArtSlot slot);
/// The picture at its worst in the game, where a colour that touches the edge is see-through too.
QImage keyedAsInGame(const QImage &picture, ArtSlot slot);

} // namespace itomaki
