#pragma once

#include "core/mod/snapshot.h"

namespace itomaki {

/// Whether the character is Japanese or Chinese, which are written without spaces.
bool isUnspaced(char32_t character);

/// How much there is to read.
struct TextCount
{
    int words = 0;
    int characters = 0; ///< Of what is written without spaces, and so has no words to count.

    double minutes() const;
    /// "1,234 words, 5 min"
    QString label() const;

    TextCount &operator+=(TextCount other);
    TextCount &operator-=(TextCount other) { return *this += {-other.words, -other.characters}; }
    bool operator==(const TextCount &) const = default;
};

/// A word is whatever stands between spaces or line breaks and has a letter or a digit.
TextCount countText(const QString &text);
TextCount countText(const Snapshot &snapshot, const QList<Address> &fields);

} // namespace itomaki
