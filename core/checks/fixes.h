#pragma once

#include "core/checks/problem.h"

/// The two common kinds of fix. Each does nothing if what it was made for has changed in the meantime.
namespace itomaki {

Document editedText(const Document &document, const TextEdit &edit);

Fix textFix(const QString &id, const QString &title, bool safe, const QString &file, const Document &document,
            const TextEdit &edit);

Fix valueFix(const QString &id, const QString &title, bool safe, const Address &field, const QString &from,
             const QString &to);
/// A valueFix() whose id and title name the new value.
Fix changeFix(bool safe, const Address &field, const QString &from, const QString &to);

/// A problem's fix with that id among newer problems; null if it is gone or cannot be told from another.
const Fix *findFixAgain(const Problems &newer, const Problem &problem, const QString &id);

} // namespace itomaki
