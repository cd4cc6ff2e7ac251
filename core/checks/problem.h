#pragma once

#include "core/mod/snapshot.h"
#include "core/story/routes.h"

#include <functional>

namespace itomaki {

enum class Severity { Error, Warning, Note };

/// A change to the text of one file.
struct TextEdit
{
    QList<Splice> splices;
    bool toCrlf = false; ///< Afterwards, give every line the end with which comments do no harm.

    TextEdit &operator+=(const TextEdit &other)
    {
        splices += other.splices;
        toCrlf = toCrlf || other.toCrlf;
        return *this;
    }
};

/// What the editor opens in place of a fix that has had to guess.
enum class FixDialog { None, Encoding, FitPicture, AdjustSound };

struct Fix
{
    QString id; ///< Tells it from the problem's other fixes, in any language and when the problem is found again.
    QString title;
    /// May be applied unasked: it takes no word out of the game, changes no text that the game reads whole,
    /// and rests on no disputed rule.
    bool safe = false;
    std::function<Status(Snapshot &)> apply; ///< A safe one never fails.
    /// What apply does to the problem's file, if that is all, so that many such fixes can be made in one pass.
    std::optional<TextEdit> edit;
    FixDialog dialog = FixDialog::None;
};

struct Problem
{
    QString code; ///< Stable, as in `image-size`.
    Severity severity = Severity::Error;
    Address address; ///< Carries a line only where no field of a form stands for the place.
    int line = 0;    ///< From 1; 0 where no line applies.
    Span span;       ///< What to underline in the file's text; may be empty.
    QString message;
    QList<Fix> fixes; ///< The likeliest first.

    std::optional<Route> route; ///< One that shows it, and can be played.

    /// Work that is still to be done, rather than a mistake.
    bool isToDo() const
    {
        return code == QLatin1String("stand-in") || code == QLatin1String("to-translate") || address.isNote;
    }
};

using Problems = QList<Problem>;

} // namespace itomaki
