#pragma once

#include <QString>

namespace itomaki {

enum class Kind { Unknown, Mystery, Event, Enemy, Character };

/// The kind of file that a section belongs to, in any letter case.
Kind kindOfSection(const QString &name);
/// Whether the name can only be a section's. `[STATUS]` could as well stand in a text.
bool isTellingSection(const QString &name);

} // namespace itomaki
