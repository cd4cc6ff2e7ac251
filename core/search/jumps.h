#pragma once

#include "core/base/progress.h"
#include "core/mod/item.h"

/// Finding a place in the mod, or a command, by a few letters.
namespace itomaki {

struct Jump
{
    /// Of two that match equally well, the earlier kind is listed first.
    enum class Kind { Part, Command, Field, Phrase };

    Kind kind = Kind::Part;
    QString title;
    QString detail;
    Address address;
    std::optional<Span> phrase; ///< In the field's value.
    QString command;
    int distance = 0;
};

constexpr int mostJumps = 60;

/// How far a title is from what was typed, from 0; empty if it is not meant. Every typed word has to be in the title,
/// in any order and with any accents, or else the letters have to begin its words: `abf` for Add Boss Fight.
std::optional<int> distanceTo(const QString &typed, const QString &title);

/// The best of the item's parts, fields and phrases and of the `commands`. `files` gives the order among equals.
QList<Jump> findJumps(const Item &item, const QStringList &files, const QList<Jump> &commands, const QString &typed,
                      const Progress &progress = {});

} // namespace itomaki
