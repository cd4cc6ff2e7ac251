#include "core/story/plot.h"

#include "core/base/tr.h"
#include "core/mod/labels.h"
#include "core/story/narration.h"
#include "core/story/reach.h"
#include "core/story/stategraph.h"

#include <bit>
#include <deque>
#include <map>

namespace itomaki {
namespace {

using PlotState = StateGraph::State;

class PlotChecker
{
public:
    PlotChecker(const Story &story, const StateGraph &graph) : m_story(story), m_graph(graph) {}

    QList<PlotFault> check()
    {
        findEndingByDefault();
        findOverriddenEndings();
        findLocksBeforeKeys();
        return m_faults;
    }

private:
    struct Stride
    {
        int from = 0;
        const Transition *transition = nullptr;
    };

    static bool isEnd(const PlotState &state) { return state.position.at == Position::At::End; }

    const StoryOutcome *outcomeOf(const PlotState &state, Move move) const
    {
        return state.position.at == Position::At::Event
            ? &m_story.events[state.position.index].options[move.option].outcome(move.passed)
            : nullptr;
    }
    std::optional<int> endingSetBy(const PlotState &state, const Transition &transition) const
    {
        const StoryOutcome *outcome = outcomeOf(state, transition.move);
        return outcome ? outcome->ending : std::nullopt;
    }
    Address extraPrizeOf(const PlotState &state, Move move) const
    {
        return partAddress(m_story, state.position).withKey(keys::outcome(move.option, move.passed).extraPrize);
    }

    /// A shortest way from a state to the end; empty if there is none.
    QList<Stride> wayToEnd(int start, bool maySetEnding) const
    {
        std::map<int, Stride> arrivals{{start, {}}};
        for (std::deque<int> waiting{start}; !waiting.empty(); waiting.pop_front()) {
            const PlotState &state = m_graph.states[waiting.front()];
            if (isEnd(state)) {
                QList<Stride> way;
                for (int at = waiting.front(); at != start; at = way.first().from)
                    way.prepend(arrivals[at]);
                return way;
            }
            for (const Transition &transition : state.transitions) {
                if ((maySetEnding || !endingSetBy(state, transition))
                    && arrivals.try_emplace(transition.to, Stride{waiting.front(), &transition}).second)
                    waiting.push_back(transition.to);
            }
        }
        return {};
    }

    static QList<Move> movesOf(const QList<Stride> &way)
    {
        QList<Move> moves;
        for (const Stride &stride : way)
            moves.append(stride.transition->move);
        return moves;
    }

    QString describe(const Stride &stride) const
    {
        return describeMove(m_story, m_graph.states[stride.from].position, stride.transition->move);
    }

    void findEndingByDefault()
    {
        const auto setsFirst = [this](const PlotState &state) {
            return std::ranges::any_of(state.transitions,
                                       [&](const Transition &one) { return endingSetBy(state, one) == 0; });
        };
        const QList<Stride> way = std::ranges::any_of(m_graph.states, setsFirst) ? wayToEnd(0, false) : QList<Stride>();
        if (way.isEmpty())
            return;
        // The last choice at which the route could still have met an outcome that sets an ending.
        const std::vector<bool> canSet = m_graph.canComeTo([this](const PlotState &state) {
            return std::ranges::any_of(state.transitions,
                                       [&](const Transition &one) { return endingSetBy(state, one).has_value(); });
        });
        const auto slip =
            std::find_if(way.rbegin(), way.rend(), [&](const Stride &stride) { return canSet[stride.from]; });
        const PlotState &state = m_graph.states[slip->from];
        m_faults.append(
            {PlotFault::Kind::EndingByDefault,
             state.position.at == Position::At::Event ? extraPrizeOf(state, slip->transition->move)
                                                      : Address{m_story.file, keys::endingSection(0), "end_title"},
             Tr::tr("Another outcome has to earn %1, but this route gets it for nothing, since it sets no ending: %2.")
                 .arg(m_story.endings.front().title, describe(*slip)),
             routeAlong(m_story, movesOf(way))});
    }

    void findOverriddenEndings()
    {
        const std::vector<bool> keeps =
            m_graph.canComeTo(isEnd, [this](const PlotState &state, const Transition &transition) {
                return !endingSetBy(state, transition);
            });
        QList<Stride> setters;
        QSet<Address> met;
        QSet<Address> lasting;
        for (int from = 0; from < int(m_graph.states.size()); ++from) {
            const PlotState &state = m_graph.states[from];
            for (const Transition &transition : state.transitions) {
                if (!endingSetBy(state, transition))
                    continue;
                const Address address = extraPrizeOf(state, transition.move);
                if (keeps[transition.to])
                    lasting.insert(address);
                if (!met.contains(address))
                    setters.append({from, &transition});
                met.insert(address);
            }
        }
        for (const Stride &setter : std::as_const(setters)) {
            const Address address = extraPrizeOf(m_graph.states[setter.from], setter.transition->move);
            const QList<Stride> rest =
                lasting.contains(address) ? QList<Stride>() : wayToEnd(setter.transition->to, true);
            const auto later = std::ranges::find_if(rest, [this](const Stride &stride) {
                return endingSetBy(m_graph.states[stride.from], *stride.transition).has_value();
            });
            if (later == rest.end())
                continue;
            m_faults.append(
                {PlotFault::Kind::EndingOverridden, address,
                 Tr::tr("This sets %1, but it never counts, since every route sets an ending again later. One does so "
                        "at %2.")
                     .arg(m_story.endings.at(*endingSetBy(m_graph.states[setter.from], *setter.transition)).title,
                          describe(*later)),
                 routeAlong(m_story, m_graph.movesTo(setter.from) << setter.transition->move << movesOf(rest))});
        }
    }

    std::optional<int> stepThatGrants(int cards) const
    {
        for (const PlotState &state : m_graph.states) {
            for (const Transition &transition : state.transitions) {
                if (const StoryOutcome *outcome = outcomeOf(state, transition.move); outcome && outcome->cards & cards)
                    return m_story.steps[state.position.step].index;
            }
        }
        return std::nullopt;
    }

    void findLocksBeforeKeys()
    {
        std::map<int, int> firstState; // By event, like the next.
        std::map<int, int> held;
        for (int at = 0; at < int(m_graph.states.size()); ++at) {
            if (const Position &position = m_graph.states[at].position; position.at == Position::At::Event) {
                firstState.try_emplace(position.index, at);
                held[position.index] |= position.cards;
            }
        }
        for (const auto &[index, at] : firstState) {
            const StoryEvent &event = m_story.events[index];
            for (int option = 0; option < event.options.size(); ++option) {
                const StoryLock &lock = event.options[option].lock;
                const int card = std::countr_zero(unsigned(lock.ownCards));
                // A card that nothing grants is a problem of its own.
                if (!lock.ownCards || lock.canBeBrought || lock.ownCards & held[index]
                    || usesOfCard(m_story, card).won.isEmpty())
                    continue;
                const std::optional<int> keyStep = stepThatGrants(lock.ownCards);
                const int lockStep = m_story.steps[m_graph.states[at].position.step].index;
                const QString where = keyStep
                    ? Tr::tr("The option is met at step %1, and the card is first won at step %2.")
                          .arg(lockStep + 1)
                          .arg(*keyStep + 1)
                    : Tr::tr("No route comes to an outcome that grants it.");
                m_faults.append({PlotFault::Kind::LockBeforeKey,
                                 {event.file, "event", keys::option(option).required},
                                 Tr::tr("No player can have %1 by now, so this option is always locked.").arg(lock.name)
                                     + ' ' + where,
                                 routeAlong(m_story, m_graph.movesTo(at)),
                                 card,
                                 lockStep,
                                 keyStep});
            }
        }
    }

    const Story &m_story;
    const StateGraph &m_graph;
    QList<PlotFault> m_faults;
};

/// What is amiss, under names that hold when steps and options move.
QMultiMap<QString, QString> plotTroubles(const Item &item)
{
    const Story story = compileStory(item);
    const StateGraph graph = exploreStory(story);
    const Reach reach = analyseReach(story, graph);
    QMultiMap<QString, QString> troubles;
    if (!story.isMystery || story.steps.isEmpty() || graph.cutShort)
        return troubles;
    for (const PlotFault &fault : findPlotFaults(story, graph)) {
        const bool isDefault = fault.kind == PlotFault::Kind::EndingByDefault;
        troubles.insert(QString::number(int(fault.kind)) + (isDefault ? QString() : fault.address.file),
                        isDefault ? fault.message
                                  : Tr::tr("%1: %2").arg(addressLabel(item.snapshot(), fault.address), fault.message));
    }
    for (int index = 0; index < keys::maxEndings; ++index) {
        const StoryEnding &ending = story.endings.at(index);
        if (ending.written != reach.endings.contains(index))
            troubles.insert(keys::endingSection(index) + QString::number(ending.written),
                            (ending.written ? Tr::tr("No route leads to %1.")
                                            : Tr::tr("A route leads to %1, which is not written."))
                                .arg(ending.title));
    }
    for (int index = 0; index < keys::maxCards; ++index) {
        const StoryCard &card = story.cards.at(index);
        if (card.name.isEmpty() == reach.cards.contains(index))
            troubles.insert(keys::cardSection(index) + QString::number(card.name.isEmpty()),
                            (card.name.isEmpty() ? Tr::tr("An outcome grants %1, which is not written.")
                                                 : Tr::tr("No route grants %1."))
                                .arg(card.title));
    }
    return troubles;
}

} // namespace

QList<PlotFault> findPlotFaults(const Story &story, const StateGraph &graph)
{
    return story.isMystery && !story.steps.isEmpty() ? PlotChecker(story, graph).check() : QList<PlotFault>();
}

QStringList harmToPlot(const Item &before, const Item &after)
{
    const QMultiMap<QString, QString> now = plotTroubles(after);
    const QMultiMap<QString, QString> old = now.isEmpty() ? now : plotTroubles(before);
    QStringList harm;
    for (const QString &name : now.uniqueKeys())
        harm += now.values(name).mid(old.count(name));
    return harm;
}

CardUses usesOfCard(const Story &story, int card)
{
    CardUses uses;
    for (const StoryEvent &event : story.events) {
        for (int index = 0; index < event.options.size(); ++index) {
            const StoryOption &option = event.options[index];
            if (option.lock.ownCards & (1 << card))
                uses.needed.append({event.file, "event", keys::option(index).required});
            for (const bool passed : {true, false}) {
                if (option.outcome(passed).cards & (1 << card) && (passed || option.canFail()))
                    uses.won.append({event.file, "event", keys::outcome(index, passed).prize});
            }
        }
    }
    return uses;
}

} // namespace itomaki
