#pragma once

#include "core/draft/passage.h"
#include "core/draft/phrases.h"

#include <array>

namespace itomaki {

/// A draft's passages, gathered into the parts of a story. It knows nothing of the format's limits.

/// Words, with the passage that they come from.
struct PlanLine
{
    QString words;
    int passage = 0;
    Passage::Break before = Passage::Break::Paragraph;
};
using PlanText = QList<PlanLine>;

/// Makes two lines of a text that is one, at the end of its first sentence, so that a step and its event can share it.
void splitLoneLine(PlanText &text);

struct PlanOutcome
{
    PlanText text;
    QList<DraftRule> rules;
};

struct PlanOption
{
    PlanText label;
    QList<DraftRule> rules; ///< Its test and its lock.
    PlanOutcome success;
    PlanOutcome failure;
    QList<int> passages;
};

struct PlanPart
{
    DraftRole role = DraftRole::Intro;
    QString title;
    QString label; ///< What the writer has called it, such as "Ending B" or "Boss".
    std::optional<int> number;
    QString remark; ///< What stood in brackets behind its title.
    PlanText text;
    PlanText summary;
    QList<PlanOption> options;
    KeyValues values;    ///< An enemy's figures, and exact lines.
    QList<int> passages; ///< The first begins it.
    QList<int> notes;

    int event = -1;        ///< Of a step.
    bool isLinked = false; ///< An event or enemy that a step or an outcome leads to.
    bool isBoss = false;
};

struct DraftPlan
{
    PlanText title;
    PlanText blurb;
    PlanText author;
    PlanPart intro;
    QList<PlanPart> steps;
    QList<PlanPart> events;
    QList<PlanPart> cards;
    QList<PlanPart> enemies;
    QList<PlanPart> endings; ///< A first. One that the draft skips has no passages.
};

DraftPlan planDraft(const Draft &draft);

} // namespace itomaki
