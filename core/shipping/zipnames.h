#pragma once

#include "core/shipping/zipreader.h"

#include <QSet>

namespace itomaki {

/// The names of files and folders that the `.ito` files in a zip refer to, as pathKey() spells them.
/// Reads no more text than one `.ito` may hold.
QSet<QString> namesReferredTo(ZipReader &reader, const QList<ZipEntry> &entries);

/// Explorer writes names in its country's code page, and does not say which. This takes the one in which the most
/// of them are referred to.
void decodeNames(QList<ZipEntry> &entries, const QSet<QString> &referred);

} // namespace itomaki
