#pragma once

#include "core/screens/corrections.h"
#include "core/screens/screen.h"

namespace itomaki {

/// The regions that the screen shows, with this file's choice of art and number of buttons. The largest come first.
QList<Region> regionsOn(const Snapshot &snapshot, const Screen &screen);

/// What the author calls it.
QString regionLabel(const QString &name);

Region eventArtRegion(const Snapshot &snapshot, const QString &file);
Region optionRegion(int option, int count);
/// The title, and below it the author, in a row of the list of mysteries.
Region listLineRegion(int line);
/// The standard box, or the one whose corners the event gives.
Region eventTextRegion(const Document &event);
/// The box that a field's text has to fit; empty if it has none.
std::optional<Region> regionOfField(const Snapshot &snapshot, const Address &field);

} // namespace itomaki
