#pragma once

#include "core/schema/schema.h"

/// Which of a document's sections, rows and fields count.
namespace itomaki {

/// Whether any of the format's keys in the section has a value.
bool isInUse(const Document &document, const QString &section);
/// Whether a step, a page or an option has any value.
bool isRowWritten(const Document &document, const QString &section, int row);

/// How many buttons an event shows; where `options` does not tell, as many as are written.
int optionCount(const Document &event);
/// Whether an event places its text box itself.
bool hasOwnTextBox(const Document &event);
bool hasSeveralEndings(const Document &mystery);

/// Whether the field makes a difference, or would once its section, step or option is in use.
bool hasEffect(const Document &document, const QString &section, const Field &field);
/// How badly the game needs a value there, as the document stands.
Need needOf(const Document &document, const SectionSpec &section, const Field &field);

} // namespace itomaki
