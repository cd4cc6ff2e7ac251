#pragma once

#include "core/schema/gamenames.h"

namespace itomaki {

/// What one of the game's English names is or does, in a few words. In a list of several kinds it also says which.
/// Empty where nothing is known.
QString meaningOf(NameList list, const QString &name);

} // namespace itomaki
