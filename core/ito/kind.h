#pragma once

#include <QStringView>

namespace itomaki {

enum class Kind { Unknown, Mystery, Event, Enemy, Character };

/// The kind of file that a section belongs to, in any letter case.
Kind kindOfSection(QStringView name);

} // namespace itomaki
