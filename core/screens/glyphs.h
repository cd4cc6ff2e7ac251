#pragma once

#include <QString>

#include <optional>

namespace itomaki {

/// The signs that the game's font lacks, and what can stand in for them.

/// QString::fromUcs4() would take U+FEFF for a byte order mark, and drop it.
QString spellingOf(char32_t character);

/// The game sets one character after another, so it puts no accent on the letter before.
bool isShownByGame(char32_t character);

/// Empty for a character that shows nothing anyway, and none where nothing looks like it.
std::optional<QString> lookAlike(char32_t character);
QString withLookAlikes(const QString &value);

} // namespace itomaki
