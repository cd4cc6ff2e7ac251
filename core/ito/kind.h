#pragma once

#include <QStringView>

namespace itomaki {

enum class Kind { Unknown, Mystery, Event, Enemy, Character };

/// The kind of file that a section belongs to, in any letter case.
Kind kindOfSection(QStringView name);
/// Whether the name can only be a section's. `[STATUS]` could as well stand in a text.
bool isTellingSection(QStringView name);

} // namespace itomaki
