#pragma once

#include "core/screens/screen.h"

#include <QRect>

namespace itomaki {

/// One part of a screen, from resources/data/layouts.json or the user's copy of it.
struct Region
{
    QRect rect;
    int width = 0; ///< The room for a line of text.
    bool wraps = false;
    int lines = 1;
    bool estimated = true;
    /// A region with a ground is drawn for its field without further code: `panel`, `box`, `bare` or `picture`.
    QString ground;
    Qt::Alignment alignment = Qt::AlignCenter;
};

Region region(const QString &name);
bool hasGround(const QString &name);
bool hasEstimatedRegion(ScreenKind screen);
Region optionRegion(int option, int count);
/// The title, and below it the author, in a row of the list of mysteries.
Region listLineRegion(int line);
/// The standard box, or the one whose corners the event gives.
Region eventTextRegion(const Document &event);
/// The box that a field's text has to fit; empty if it has none.
std::optional<Region> regionOfField(const Snapshot &snapshot, const Address &field);

/// Where the user may put a file whose entries replace ours.
QString userLayoutsPath();
/// Why that file is ignored, if it is there and is.
QString userLayoutsError();

} // namespace itomaki
