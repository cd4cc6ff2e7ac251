#pragma once

#include "core/mod/snapshot.h"

#include <QImage>

namespace itomaki {

/// What the game lays over a field's picture, at the picture's size and on transparency. For a custom interface, also
/// where we estimate that its buttons are. Null if nothing covers it.
QImage guidesFor(const Snapshot &snapshot, const Address &field);

/// Our town screen as a custom interface, with the window for the background.
QImage standardTown();
/// pictureToPaint(), but a custom interface starts as the standard town.
Result<QImage> startingPicture(const Snapshot &snapshot, const Address &address);

/// The colours of a slot as a GIMP palette, which Aseprite and Krita read too.
QByteArray paletteFileFor(ArtSlot slot);

} // namespace itomaki
