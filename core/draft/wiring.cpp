#include "core/draft/wiring.h"

#include "core/draft/labels.h"
#include "core/schema/keys.h"

#include <QRegularExpression>
#include <QSet>

namespace itomaki {
namespace {

bool isOnlyAName(const PlanPart &part)
{
    return part.text.isEmpty() && part.options.isEmpty() && part.values.isEmpty() && part.notes.isEmpty();
}

/// "Event: The Stoker" below a step points to the event that is written out elsewhere.
void joinNamesakes(DraftPlan &plan)
{
    for (int index = int(plan.events.size()) - 1; index >= 0; --index) {
        const PlanPart mention = plan.events[index];
        const auto written = std::ranges::find_if(plan.events, [&mention](const PlanPart &other) {
            return !isOnlyAName(other) && draftKey(other.title) == draftKey(mention.title);
        });
        if (!isOnlyAName(mention) || written == plan.events.end())
            continue;
        written->passages += mention.passages;
        written->remark = (written->remark + ' ' + mention.remark).trimmed();
        const int meant = int(written - plan.events.begin());
        for (PlanPart &step : plan.steps) {
            step.event = step.event == index ? meant : step.event;
            step.event -= step.event > index;
        }
        plan.events.removeAt(index);
    }
}

void markLinked(DraftPlan &plan)
{
    QSet<std::pair<QString, QString>> targets;
    for (const PlanPart &event : std::as_const(plan.events)) {
        for (const PlanOption &option : event.options) {
            for (const DraftRule &rule : option.success.rules + option.failure.rules) {
                // A retry does not bring the player there.
                if (rule.code != "trigger_event" || rule.value != draftKey(event.title))
                    targets.insert({rule.code, rule.value});
            }
        }
    }
    for (PlanPart &event : plan.events)
        event.isLinked = targets.contains({"trigger_event", draftKey(event.title)});
    for (PlanPart &enemy : plan.enemies)
        enemy.isLinked = targets.contains({"trigger_enemy", draftKey(enemy.title)});
}

QSet<QString> tellingWords(const PlanPart &part)
{
    static const QRegularExpression word("\\w{4,}", QRegularExpression::UseUnicodePropertiesOption);
    QString text = part.title;
    for (const PlanLine &line : part.text)
        text += ' ' + line.words;
    QSet<QString> words;
    for (const QRegularExpressionMatch &match : word.globalMatch(text.toLower()))
        words.insert(match.captured());
    return words;
}

/// Keeps the order of both. Where there are steps to spare, an event goes to the one that shares most words with it.
void hangInOrder(DraftPlan &plan, QList<int> &events)
{
    QList<int> steps;
    for (int step = 0; step < std::min<qsizetype>(plan.steps.size(), keys::maxSteps); ++step) {
        if (plan.steps[step].event < 0)
            steps.append(step);
    }
    while (!events.isEmpty() && !steps.isEmpty()) {
        const QSet<QString> words = tellingWords(plan.events[events.first()]);
        const QList<int> candidates = steps.first(std::max<qsizetype>(1, steps.size() - events.size() + 1));
        const int best = *std::ranges::max_element(
            candidates, {}, [&](int step) { return (tellingWords(plan.steps[step]) & words).size(); });
        plan.steps[best].event = events.takeFirst();
        steps = steps.sliced(steps.indexOf(best) + 1);
    }
}

/// The event gives it its first paragraph or sentence, if it has another.
void addStepFor(DraftPlan &plan, int index)
{
    PlanPart &event = plan.events[index];
    PlanPart step{
        .role = DraftRole::Step, .title = event.title, .remark = std::exchange(event.remark, {}), .event = index};
    splitLoneLine(event.text);
    if (event.text.size() > 1)
        step.text.append(event.text.takeFirst());
    plan.steps.append(step);
}

void hangEvents(DraftPlan &plan, const Draft &draft)
{
    QList<int> settled;
    for (int index = 0; index < plan.events.size(); ++index) {
        PlanPart &event = plan.events[index];
        std::optional<int> step = draft.value(event.passages.value(0, -1)).step;
        if (const std::optional<DraftLabel> label = labelOfPassage(event.remark);
            label && label->role == DraftRole::Step) {
            step = step ? step : label->number;
            event.remark.clear();
        }
        if (!step || *step >= plan.steps.size())
            continue;
        for (int other = 0; other < plan.steps.size(); ++other) {
            int &hung = plan.steps[other].event;
            hung = other == *step ? index : hung == index ? -1 : hung;
        }
        if (*step == Passage::noStep)
            settled.append(index);
    }
    QList<int> loose;
    for (int index = 0; index < plan.events.size(); ++index) {
        // Something has to come first, also in a story that goes round in a circle.
        const bool opens = index == 0 && plan.steps.isEmpty();
        if ((!plan.events[index].isLinked || opens) && !settled.contains(index)
            && std::ranges::count(plan.steps, index, &PlanPart::event) == 0)
            loose.append(index);
    }
    hangInOrder(plan, loose);
    for (const int index : loose.mid(0, std::max<qsizetype>(0, keys::maxSteps - plan.steps.size())))
        addStepFor(plan, index);
    for (const PlanPart &step : plan.steps.mid(0, keys::maxSteps)) {
        if (step.event >= 0)
            plan.events[step.event].isLinked = true;
    }
}

void hangBoss(DraftPlan &plan)
{
    if (plan.enemies.size() == 1 && !plan.enemies.first().isLinked)
        plan.enemies.first().isBoss = true;
    const auto boss =
        std::ranges::find_if(plan.enemies, [](const PlanPart &enemy) { return enemy.isBoss && !enemy.isLinked; });
    if (boss == plan.enemies.end())
        return;
    if (plan.steps.isEmpty())
        plan.steps.append({.role = DraftRole::Step});
    PlanPart &last = plan.steps[std::min<qsizetype>(plan.steps.size(), keys::maxSteps) - 1];
    if (last.event < 0) {
        last.event = int(plan.events.size());
        plan.events.append({.role = DraftRole::Event, .title = boss->title, .isLinked = true});
    }
    QList<PlanOption> &options = plan.events[last.event].options;
    if (options.isEmpty())
        options.emplaceBack();
    const DraftRule fight{"trigger_enemy", draftKey(boss->title), {}, boss->passages.first()};
    for (PlanOption &option : options) {
        for (PlanOutcome *outcome : {&option.success, &option.failure}) {
            const auto leadsOn = [](const DraftRule &rule) { return rule.code.startsWith("trigger_"); };
            if (std::ranges::none_of(outcome->rules, leadsOn))
                outcome->rules.append(fight);
        }
    }
    boss->isLinked = true;
}

} // namespace

void wirePlan(DraftPlan &plan, const Draft &draft)
{
    joinNamesakes(plan);
    markLinked(plan);
    hangEvents(plan, draft);
    hangBoss(plan);
}

} // namespace itomaki
