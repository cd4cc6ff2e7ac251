#pragma once

#include "core/screens/regions.h"

namespace itomaki {

/// How a value fills the box in which the game shows it.
struct TextFit
{
    QStringList lines;
    int maxLines = 1;
    int widest = 0; ///< The longest line, in pixels.
    int maxWidth = 0;
    bool estimated = true;       ///< The box's size is not measured from the game.
    bool breaksJapanese = false; ///< The lines rest on breaks between characters, which the game may not make.
    int addedLines = 0;          ///< The game's own, in the same box.

    int extraLines() const { return std::max(0, int(lines.size()) - maxLines); }
    int extraWidth() const { return std::max(0, widest - maxWidth); }
    bool overflows() const { return extraLines() > 0 || extraWidth() > 0; }
    /// The text fits by itself, but not with what the game adds.
    bool isCrowded() const { return extraLines() == 0 && lines.size() + addedLines > maxLines; }
};

TextFit fitText(const QString &value, const Region &box);

/// Empty for a field that has no box, or one that is never reported as overflowing.
std::optional<TextFit> textFit(const Snapshot &snapshot, const Address &field);

} // namespace itomaki
