#pragma once

#include "core/screens/layout.h"

/// The title bar and the text box of an event. With `big="1"` the game draws neither, and the art has to have them.
namespace itomaki {

Layout eventFrames(const Document &event);
bool gameDrawsFrames(const Snapshot &snapshot, const QString &event);

struct BareArt
{
    bool underText = false;
    bool underTitle = false;
};
/// Where the event's words would be hard to read on that big art.
BareArt bareArtOf(const QImage &art, const Document &event);
QImage withEventFrames(const QImage &art, const Document &event);

} // namespace itomaki
