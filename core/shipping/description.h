#pragma once

#include "core/mod/item.h"
#include "core/sidecar/history.h"

namespace itomaki {

/// Steam takes no longer description, in bytes of UTF-8.
constexpr int descriptionBytes = 8000;

/// The one of Itomaki's languages that the mod's text is nearest to, for the words that stand around it on its page.
QString languageOfText(const Item &item);

/// The text for a mod's page in Steam's markup: its title and its own description, who made it, and how to install it.
QString pageDescription(const Item &item, const std::optional<Milestone> &release = {});
/// The same as plain text.
QString playersReadme(const Item &item, const Milestone &release);
/// What the mod says of itself.
QString ownDescription(const Item &item);

/// An author's words, so that Steam shows them as they are.
QString asSteamText(const QString &text);

/// A value of the item's own, or a pack's or else the first in it, as plain text on one line.
QString plainValue(const Item &item, const QString &key);

} // namespace itomaki
