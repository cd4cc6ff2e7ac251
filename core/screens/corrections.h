#pragma once

#include "core/screens/layoutfile.h"

/// Where the boxes of the screens are: our own figures, and over them the author's `layouts.json`. Any thread may ask.
namespace itomaki {

Region region(const QString &name);
/// A region without the author's correction.
Region shippedRegion(const QString &name);
bool isRegion(const QString &name);
QStringList regionNames();

QString userLayoutsPath();
/// Why that file is ignored, if it is there and is.
QString userLayoutsError();

LayoutFile corrections();
/// Reads the author's file again, which another program may have changed.
void reloadCorrections();
/// Lets them apply without saving them, as while a box is being dragged.
void tryCorrections(const LayoutFile &corrected);
/// Lets them apply and saves them. A file that holds something else than what was read from it is renamed, not
/// replaced.
Status saveCorrections(const LayoutFile &corrected);

} // namespace itomaki
