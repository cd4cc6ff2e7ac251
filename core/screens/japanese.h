#pragma once

#include <QString>

namespace itomaki {

/// The value with a `#` wherever a run of Japanese has to break to stay within the width, and never before closing
/// punctuation. Runs that fit, and other scripts, stay as they are.
QString withJapaneseBreaks(const QString &value, int maxWidth);

} // namespace itomaki
