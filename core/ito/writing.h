#pragma once

#include "core/ito/document.h"

#include <QStringList>

namespace itomaki {

/// What the format wants of a key that has to be added.
struct Placement
{
    QStringList sectionOrder;
    QStringList keyOrder;
    bool bare = false; ///< Numbers go without quotes.
};

/// The text as a value can hold it: `"` becomes `'`, and a line break `#`.
QString storedValue(QString text);
/// Joins each accent that stands as a character of its own to its letter, and changes nothing else.
QString withAccentsJoined(const QString &text);
/// The value with real line breaks.
QString shownValue(QString value);

/// Whether a name could be written as a section or key and be read back.
bool isValidName(const QString &name);

/// Changes the bytes of one value, or adds its key and section in the file's own style.
Document withValue(const Document &document, const QString &section, const QString &key, const QString &value,
                   const Placement &placement = {});

/// A line that also carries a comment stays, with its value emptied.
Document withoutKey(const Document &document, const QString &section, const QString &key);

/// Removes the header and the keys, but no comment.
Document withoutSection(const Document &document, const QString &section);

} // namespace itomaki
