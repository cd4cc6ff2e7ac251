#pragma once

#include "core/draft/passage.h"

namespace itomaki {

/// Guesses what each passage is meant to become. A line that holds an option and its outcomes is split first.
Draft withRoles(const Draft &passages);

/// Whether a line says by its first word what it is, or sets a key.
bool hasLabel(const QString &line);
/// Whether it is nothing but phrases such as "-2 Reason".
bool isOnlyRules(QString line);
/// By its form alone: a heading, or a few words that make no sentence.
bool looksLikeTitle(const Passage &passage);

} // namespace itomaki
