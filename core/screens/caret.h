#pragma once

#include "core/ito/syntax.h"

/// Moving through a value by what a reader takes for a character or a word. `#` is a line break.
namespace itomaki {

struct Caret
{
    int anchor = 0;
    int position = 0;

    Span selection() const { return {std::min(anchor, position), std::max(anchor, position)}; }
    bool operator==(const Caret &) const = default;
};

enum class TextUnit { Character, Word };

/// The caret stops at the ends of the value.
int positionBefore(const QString &value, int position, TextUnit unit);
int positionAfter(const QString &value, int position, TextUnit unit);

Span wordAround(const QString &value, int position);
QList<Span> charactersIn(const QString &value, Span span);

} // namespace itomaki
