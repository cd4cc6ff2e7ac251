#pragma once

#include "core/draft/passage.h"

namespace itomaki {

/// The word with which a writer says what a passage is: "Step 2:", "Endings", "If you fail,".
struct DraftLabel
{
    DraftRole role = DraftRole::Text;
    QString words; ///< As written, such as "Good ending".
    bool isPlural = false;
    std::optional<int> number; ///< From 0.
    QString rest;
};

/// In English, Spanish or Japanese. A heading needs no punctuation after its number.
std::optional<DraftLabel> labelOfPassage(const QString &text, bool isHeading = false);

/// Where "Success:" or "Failure:" begins in the middle of a line; -1 if neither does.
qsizetype outcomeLabelIn(const QString &text);

/// A line such as `about = "She got out."`, which sets a key as in an `.ito`.
std::optional<std::pair<QString, QString>> exactLine(const QString &text);

} // namespace itomaki
