#include "core/base/tr.h"
#include "core/checks/fixes.h"
#include "core/checks/rules.h"
#include "core/edits/sequence.h"
#include "core/mod/labels.h"
#include "core/mod/mystery.h"
#include "core/story/reach.h"

#include <algorithm>

namespace itomaki::rules {
namespace {

/// The first row in use that has an unused one between it and an earlier one. An unused first row is a missing value.
std::optional<int> rowAfterGap(const QList<int> &used)
{
    const auto before = std::ranges::adjacent_find(used, [](int a, int b) { return b != a + 1; });
    return before == used.end() ? std::nullopt : std::optional(*std::next(before));
}

void checkGap(Findings &findings, Code code, const Sequence &sequence, const QList<int> &used)
{
    const std::optional<int> row = rowAfterGap(used);
    if (!row || findings.isExcused(sequence.address(*row)))
        return;
    const QString message = code == Code::StepGap
        ? Tr::tr("Step %1 is written, but step %2 is empty. The game is assumed to stop at the gap.")
        : Tr::tr("Page %1 is written, but page %2 is empty. The game is assumed to stop at the gap.");
    findings.add({code,
                  sequence.address(*row),
                  message.arg(*row + 1).arg(*row),
                  {{"close-gap", Tr::tr("Close the gap"), false, [sequence](Snapshot &snapshot) {
                        sequence.closeGaps(snapshot);
                        return ok();
                    }}}});
}

void checkGaps(Findings &findings, const Mystery &mystery)
{
    QList<int> steps;
    for (const Step &step : mystery.steps())
        steps.append(step.index);
    checkGap(findings, Code::StepGap, Sequence::steps(mystery.file()), steps);
    checkGap(findings, Code::PageGap, Sequence(mystery.address("intro")), mystery.introPages());
    for (const int ending : mystery.endings())
        checkGap(findings, Code::PageGap, Sequence(mystery.address(keys::endingSection(ending))),
                 mystery.endingPages(ending));
}

// The game hides a closed place, so a step there can never be finished.
void checkClosedPlaces(Findings &findings, const Mystery &mystery)
{
    for (const Step &step : mystery.steps()) {
        if (!mystery.isClosed(step.place))
            continue;
        const Address flag = mystery.address("restricted_locations", step.place);
        const QString place = choiceLabel(choices::places(), step.place);
        findings.add({Code::StepRestricted,
                      step.placeAddress,
                      Tr::tr("Step %1 sends the player to a closed place, %2, so it can never be finished.")
                          .arg(step.index + 1)
                          .arg(place),
                      {{"open-place", Tr::tr("Open %1").arg(place), false, [flag](Snapshot &snapshot) {
                            snapshot.removeKey(flag);
                            return ok();
                        }}}});
    }
}

/// `trapped` has the events of the circles that have been reported.
void checkLoops(Findings &findings, const Walk &walk, const Reach &reach, QSet<QString> &trapped)
{
    QHash<QString, qsizetype> loopOf;
    for (qsizetype loop = 0; loop < reach.endlessLoops.size(); ++loop) {
        for (const QString &file : reach.endlessLoops[loop]) {
            if (!trapped.contains(file))
                loopOf.insert(file, loop);
            trapped.insert(file);
        }
    }
    // The link that is met last is the one that closes the circle.
    QMap<qsizetype, Reference> closing;
    for (const Reference &link : walk.references) {
        if (const qsizetype loop = loopOf.value(link.address.file, -1);
            loop >= 0 && loopOf.value(link.target.file, -1) == loop)
            closing.insert(loop, link);
    }
    for (const Reference &link : std::as_const(closing))
        findings.add({Code::EndlessLoop, link.address,
                      Tr::tr("This leads back to %1, and no choice leaves the circle. The player is trapped for ever.")
                          .arg(fileTitle(findings.meant(), link.target.file))});
}

/// Endings and cards that the author tries to award, in a way that another problem already faults.
struct Attempts
{
    QSet<int> endings;
    QSet<int> cards;
};

Attempts faultedAttempts(const Findings &findings, const Walk &walk, bool routesCut)
{
    Attempts attempts;
    QList<Prize> awards;
    for (const QString &file : walk.documents) {
        const Event event(findings.meant(), file);
        for (int option = 0; option < keys::maxOptions; ++option) {
            for (const Prize &prize : event.prizes(option, true) + event.prizes(option, false)) {
                const PrizeValue kind = prize.spec ? prize.spec->value : PrizeValue::Undocumented;
                const bool faulted = option >= event.optionCount() || prize.works() != Works::Yes;
                if (kind == PrizeValue::Event || kind == PrizeValue::Enemy)
                    routesCut = routesCut || faulted;
                if (kind == PrizeValue::Ending && (faulted || !prize.ending()))
                    attempts.endings += prize.ending() ? QSet<int>{*prize.ending()} : QSet<int>{0, 1, 2};
                if (kind == PrizeValue::Card && (faulted || !prize.card()))
                    attempts.cards += prize.card() ? QSet<int>{*prize.card()} : QSet<int>{0, 1};
                awards.append(prize);
            }
        }
    }
    for (const Prize &prize : routesCut ? awards : QList<Prize>()) {
        attempts.endings += {0, prize.ending().value_or(0)};
        attempts.cards.insert(prize.card().value_or(-1));
    }
    return attempts;
}

/// Reports the first step that cannot be reached, which accounts for the rest. Returns whether there is one.
bool checkStepsReached(Findings &findings, const Mystery &mystery, const Reach &reach, bool reliable)
{
    const QList<Step> steps = mystery.steps();
    for (qsizetype index = 1; index < steps.size(); ++index) {
        const Step &step = steps[index];
        if (steps[index - 1].isFinal()) {
            findings.add(
                {Code::UnreachableStep, step.placeAddress,
                 Tr::tr("The mystery ends at the final location, so the player never sees step %1 or any later one.")
                     .arg(step.index + 1)});
            return true;
        }
        if (reliable && !reach.steps.contains(step.index)) {
            // A gap is a problem of its own.
            if (step.index == index)
                findings.add(
                    {Code::UnreachableStep, step.placeAddress,
                     Tr::tr("Every route has ended before step %1, so the player never sees it or any later one.")
                         .arg(step.index + 1)});
            return true;
        }
    }
    return false;
}

void checkAwardsReached(Findings &findings, const Mystery &mystery, const Walk &walk, const Reach &reach,
                        bool routesCut)
{
    QList<int> endings = mystery.endings();
    QList<int> cards = mystery.cards();
    endings.removeIf([&reach](int ending) { return reach.endings.contains(ending); });
    cards.removeIf([&reach](int card) { return reach.cards.contains(card); });
    if (endings.isEmpty() && cards.isEmpty())
        return;
    const Attempts attempts = faultedAttempts(findings, walk, routesCut);
    for (const int ending : std::as_const(endings)) {
        if (!attempts.endings.contains(ending))
            findings.add({Code::UnreachableEnding, mystery.address(keys::endingSection(ending), "end_title"),
                          ending == 0 ? Tr::tr("Every route sets another ending, so the player never sees ending A.")
                                      : Tr::tr("No route leads to ending %1, so the player never sees it. The "
                                               "outcome of an option can set it.")
                                            .arg(keys::capital(ending))});
    }
    for (const int card : std::as_const(cards)) {
        const Address trigger = mystery.address(keys::cardSection(card), "trigger");
        if (!attempts.cards.contains(card) && !findings.meant().has(trigger))
            findings.add({Code::UnobtainableCard,
                          trigger,
                          Tr::tr("No route grants card %1, so the player never gets it.").arg(keys::capital(card)),
                          {valueFix("give-from-start", Tr::tr("Give it from the start"), false, trigger,
                                    findings.meant().value(trigger), "start")}});
    }
}

void checkSummaries(Findings &findings, const Mystery &mystery, const Reach &reach, bool reliable)
{
    for (const int ending : mystery.endings()) {
        const Address summary = mystery.summary(ending);
        if ((!reliable || reach.endings.contains(ending)) && !findings.meant().has(summary)
            && !findings.isExcused(summary))
            findings.add({Code::SummaryMissing, summary,
                          Tr::tr("Ending %1 has no summary, so the player sees an empty box beside the rewards.")
                              .arg(keys::capital(ending))});
    }
}

/// Returns whether its routes can be relied on.
bool checkMystery(Findings &findings, const Mystery &mystery, const Walk &walk, const Reach &reach)
{
    checkGaps(findings, mystery);
    checkClosedPlaces(findings, mystery);

    const auto isExcused = [&findings](const QString &file) {
        return findings.isExcused({file, "event"}) || findings.isExcused({file, "progress"});
    };
    const bool reliable = reach.complete && walk.broken.isEmpty() && reach.endlessLoops.isEmpty()
        && !reach.endings.isEmpty() && !reach.steps.isEmpty() && std::ranges::none_of(walk.documents, isExcused);
    const bool routesCut = checkStepsReached(findings, mystery, reach, reliable);
    if (reliable)
        checkAwardsReached(findings, mystery, walk, reach, routesCut);
    checkSummaries(findings, mystery, reach, reliable);
    if (!reliable || routesCut)
        return false;
    const Attempts attempts = faultedAttempts(findings, walk, false);
    return attempts.endings.isEmpty() && attempts.cards.isEmpty();
}

/// Takes the stories of a mod out of its walk, one at a time.
class Stories
{
public:
    explicit Stories(const Walk &walk) : m_walk(walk), m_checked(walk.documents.begin(), walk.documents.end())
    {
        for (const Reference &reference : walk.references) {
            if (m_checked.contains(reference.target.file)) {
                m_links[reference.address.file].append(reference);
                m_linked.insert(reference.target.file);
            }
        }
    }

    /// The events that nothing leads to come first, since their stories hold most of the others.
    QStringList starts() const
    {
        QStringList files = m_walk.documents;
        std::ranges::stable_partition(files, [this](const QString &file) { return !m_linked.contains(file); });
        return files;
    }

    Walk from(const QString &start) const
    {
        Walk story;
        story.documents = walkDocuments({start}, [&](const QString &file) {
            QStringList next;
            for (const Reference &link : m_links.value(file)) {
                story.references.append(link);
                next.append(link.target.file);
            }
            if (m_walk.broken.contains(file))
                story.broken.insert(file);
            return next;
        });
        return story;
    }

private:
    const Walk &m_walk;
    QSet<QString> m_checked;
    QSet<QString> m_linked;
    QHash<QString, QList<Reference>> m_links;
};

} // namespace

void checkStory(Findings &findings, const Walk &walk)
{
    const Stories stories(walk);
    QSet<QString> told;
    QSet<QString> trapped;
    for (const QString &start : stories.starts()) {
        const Item item(findings.meant(), start);
        if (item.kind() != Kind::Mystery && (item.kind() != Kind::Event || told.contains(start)))
            continue;
        const Walk story = stories.from(start);
        const Story compiled = compileStory(item);
        const StateGraph graph = exploreStory(compiled);
        const Reach reach = analyseReach(compiled, graph);
        told.unite({story.documents.begin(), story.documents.end()});
        checkLoops(findings, story, reach, trapped);
        if (item.kind() == Kind::Mystery && checkMystery(findings, {item.snapshot(), start}, story, reach))
            checkPlot(findings, compiled, graph);
    }
}

} // namespace itomaki::rules
