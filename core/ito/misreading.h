#pragma once

#include "core/ito/document.h"

namespace itomaki {

/// Text of which the game does not get what the author meant.
struct Misreading
{
    Span span;
    /// What the game reads in its place; nothing if it drops the text.
    std::optional<QString> readAs;
};

/// Where the two readings of a document differ.
QList<Misreading> misreadings(const Document &document);

} // namespace itomaki
