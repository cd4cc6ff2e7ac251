#pragma once

#include "core/checks/problem.h"

/// The two common kinds of fix. Each does nothing if what it was made for has changed in the meantime.
namespace itomaki {

Document editedText(const Document &document, const TextEdit &edit);

Fix textFix(const QString &title, bool safe, const QString &file, const Document &document, const TextEdit &edit);

Fix valueFix(const QString &title, bool safe, const Address &field, const QString &from, const QString &to);
/// The same, with a title that names the new value.
Fix changeFix(bool safe, const Address &field, const QString &from, const QString &to);

} // namespace itomaki
