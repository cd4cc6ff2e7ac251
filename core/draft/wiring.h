#pragma once

#include "core/draft/plan.h"

namespace itomaki {

/// Hangs the events on steps and the boss on the last event, as far as the draft has not. What the author has chosen in
/// `draft` comes first.
void wirePlan(DraftPlan &plan, const Draft &draft);

} // namespace itomaki
