#include "core/story/routes.h"

#include "core/base/tr.h"
#include "core/schema/keys.h"
#include "core/story/chances.h"
#include "core/story/narration.h"

#include <QLocale>

#include <algorithm>

namespace itomaki {
namespace {

std::optional<int> stateOfEnding(const StateGraph &graph, int ending)
{
    const auto found = std::ranges::find(graph.states, Position{.ending = ending}, &StateGraph::State::position);
    return found == graph.states.end() ? std::nullopt : std::optional(int(found - graph.states.begin()));
}

/// A move decides if another one there would lose the ending, if it is the last to set one, or if it uses a card.
Route routeTo(const Story &story, const StateGraph &graph, int goal, const Player &player)
{
    Route route = routeAlong(story, graph.movesTo(goal), player);
    const std::vector<bool> leadsThere =
        graph.canComeTo([&](const StateGraph::State &state) { return &state == &graph.states[goal]; });
    bool isSet = false;
    int wantedCards = 0;
    qsizetype line = route.lines.size();
    for (int to = goal; to > 0; to = graph.states[to].parent) {
        const StateGraph::State &state = graph.states[graph.states[to].parent];
        const Move move = graph.states[to].arrival;
        bool decides =
            !std::ranges::all_of(state.transitions, [&](const Transition &other) { return leadsThere[other.to]; });
        if (state.position.at == Position::At::Event) {
            const StoryOption &option = story.events[state.position.index].options[move.option];
            const StoryOutcome &outcome = option.outcome(move.passed);
            decides = decides || (outcome.ending && !isSet) || (outcome.cards & wantedCards);
            isSet = isSet || outcome.ending;
            wantedCards |= decides ? option.lock.ownCards : 0;
        }
        if (--line; decides)
            route.deciding.prepend(route.lines[line]);
    }
    route.deciding = route.lines.first(route.brought.size()) + route.deciding;
    if (!isSet)
        route.deciding.append(Tr::tr("No outcome sets another ending."));
    return route;
}

/// Adds the mean wounds to each victory. False if some fight cannot be estimated.
bool addFightCosts(const Story &story, const Fighter &fighter, StateGraph &graph)
{
    bool complete = true;
    for (StateGraph::State &state : graph.states) {
        if (state.position.at != Position::At::Fight)
            continue;
        const StoryEnemy &enemy = story.enemies[state.position.index];
        const FightBonus bonus = fightBonusAt(story, state.position);
        const std::optional<double> rounds = enemy.isGhost ? std::nullopt : meanRounds(enemy, fighter, bonus);
        complete = complete && rounds;
        for (Transition &transition : state.transitions) {
            if (rounds && transition.move.passed)
                transition.effects += woundsFrom(costOfBlows(enemy, *rounds - 1, fighter.caseNumber, bonus));
        }
    }
    return complete;
}

} // namespace

Route routeAlong(const Story &story, const QList<Move> &moves, const Player &player)
{
    Route route{moves};
    // Walking it as the player shows which cards are won on the way, and which have to be brought.
    Effects effects;
    Position position = startAt(story, 0, &player, effects);
    for (const Move move : moves) {
        if (position.at == Position::At::Event) {
            const StoryLock &lock = story.events[position.index].options[move.option].lock;
            if (!isOpen(lock, position)) {
                position.keys.setBit(lock.key);
                route.lines.insert(route.brought.size(), Tr::tr("Bring %1 along").arg(lock.name));
                route.brought.append(lock.name);
            }
        }
        route.lines.append(describeMove(story, position, move));
        resolveMove(story, position, move, effects);
        leaveAfterMove(story, position, move, effects);
    }
    return route;
}

Routes findRoutes(const Story &story, const Player &player, const Progress &progress)
{
    StateGraph anyone = exploreStory(story, nullptr, progress);
    const bool fightsKnown = !player.paysForFights || addFightCosts(story, player.fighter, anyone);
    const StateGraph likely = exploreStory(story, &player, progress);
    const std::optional<std::vector<double>> chances = restingChances(likely, progress);

    Routes routes{.extremes = findExtremes(anyone, progress)};
    for (int index = 0; index < keys::maxEndings; ++index) {
        const StoryEnding &ending = story.endings.at(index);
        EndingRoute found{index, ending.title, ending.written, true};
        if (const auto state = stateOfEnding(likely, index)) {
            found.chance = chances ? (*chances)[*state] : 0;
            found.route = routeTo(story, likely, *state, player);
        } else if (const auto unlikely = stateOfEnding(anyone, index)) {
            found.route = routeTo(story, anyone, *unlikely, player);
        } else {
            found.reachable = false;
        }
        if (found.written || found.reachable)
            routes.endings.append(found);
    }
    for (size_t state = 0; chances && state < chances->size(); ++state)
        routes.chanceOfNoEnding += likely.states[state].position.at == Position::At::End ? 0 : (*chances)[state];

    if (anyone.hasBrokenLink || likely.hasBrokenLink)
        routes.caveats.append(Tr::tr("A link is broken. The routes go on as if it were not there."));
    if (!fightsKnown)
        routes.caveats.append(
            Tr::tr("A fight with a ghost, or with an enemy that this weapon never hits, is not counted."));
    if (anyone.cutShort || likely.cutShort || !chances)
        routes.caveats.append(Tr::tr("The story branches too much to follow every route, so the figures are too low."));
    return routes;
}

std::optional<int> stepLeadingTo(const Item &item, const Address &field, const Progress &progress)
{
    const Story story = compileStory(item);
    if (!story.isMystery)
        return std::nullopt;
    if (field.file == story.file) {
        const std::optional<int> step = field.step();
        return step && item.snapshot().has(field.withKey(keys::step(*step).place)) ? step : std::nullopt;
    }
    const StateGraph graph = exploreStory(story, {}, progress);
    for (const StateGraph::State &state : graph.states) {
        if (partAddress(story, state.position).file == field.file)
            return story.steps[state.position.step].index;
    }
    return std::nullopt;
}

QString chanceLabel(double chance)
{
    const auto percent = [](double value) { return Tr::tr("%1%").arg(QLocale().toString(value, 'f', 1)); };
    if (chance > 0 && chance < 0.0005)
        return Tr::tr("under %1").arg(percent(0.1));
    if (chance >= 0.9995 && chance < 1 - 1e-12)
        return Tr::tr("over %1").arg(percent(99.9));
    return percent(chance * 100);
}

QString extremeLabel(std::optional<qint64> change)
{
    return change ? signedNumber(*change) : Tr::tr("no limit");
}

} // namespace itomaki
