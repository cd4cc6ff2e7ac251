#pragma once

#include "core/base/result.h"
#include "core/mod/item.h"

namespace itomaki {

/// From the paths of files to those of their copies.
using Copies = QHash<QString, QString>;

/// Gives a pack what the source's sidecar has on the files that were copied: notes, originals, words and translations.
Status carrySidecar(Snapshot &pack, const Item &source, const Copies &copies);

} // namespace itomaki
