#pragma once

#include "core/mod/changes.h"

#include <QDeadlineTimer>

namespace itomaki {

/// Tells which keystrokes make one undo step. A pause, a move of the caret, a paste or a deletion starts another;
/// what is typed where something was just deleted belongs with that.
class TypingRun
{
public:
    static constexpr int pauseMilliseconds = 1500;

    /// Takes note of an edit, and tells whether it goes on from the one before.
    bool continuesWith(const Address &address, const QString &before, const QString &after);
    /// The pause counts from here, so that slow work on a keystroke is none.
    void restartClock() { m_pause.setRemainingTime(pauseMilliseconds); }
    void end() { m_address = {}; }

private:
    Address m_address;
    Span m_carets; ///< The first and the last place where the caret can be: in a run of one letter, there are several.
    bool m_deleting = false;
    QDeadlineTimer m_pause;
};

/// Where the caret belongs in a field after a change to it: behind what is new.
int caretAfter(const QString &before, const QString &after);

} // namespace itomaki
