#pragma once

#include "core/mod/item.h"

namespace itomaki {

/// What has changed, as a list for players, in the language of the text. Without spoilers it names no part.
QString describeChanges(const Item &before, const Item &after, bool withSpoilers);
/// Brings a description that the author has edited up to date, and leaves their own lines alone.
QString withLaterChanges(const QString &edited, const QString &describedThen, const QString &describedNow);

} // namespace itomaki
