#pragma once

#include "core/story/rules.h"

/// Positions, moves and effects in the author's words. All is plain text.
namespace itomaki {

/// The address of the intro, step, event, enemy or ending, which also names its card on the map.
Address introAddress(const Story &story);
Address partAddress(const Story &story, const Position &position);
/// "Step 2: Hospital", or the title of the event, enemy or ending.
QString partTitle(const Story &story, const Position &position);

/// "Option A: peer through the gap"
QString optionTitle(const StoryEvent &event, int option);
/// "AFTER CLASS: option A, peer through the gap (Perception test failed)"
QString describeMove(const Story &story, const Position &position, Move move);
/// "Doom +1, now 3 (RED THREAD, at each investigation)"
QString describeEffect(const Story &story, const Effect &effect, qint64 now);

/// With its sign, as in "+2".
QString signedNumber(qint64 number);

} // namespace itomaki
