#include "core/story/rules.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace itomaki {
namespace {

void applyCards(const Story &story, int cards, CardEffect::When when, Effect::Cause cause, Effects &effects)
{
    const int sign = cause == Effect::Cause::CardGone ? -1 : 1;
    for (int card = 0; card < keys::maxCards; ++card) {
        for (const CardEffect &effect : story.cards.at(card).effects) {
            if (cards & (1 << card) && effect.when == when)
                effects.append({{effect.gain.quantity, sign * effect.gain.amount}, cause, card});
        }
    }
}

void grantCards(const Story &story, Position &position, int cards, Effects &effects)
{
    applyCards(story, cards & ~position.cards, CardEffect::When::Held, Effect::Cause::CardGained, effects);
    position.cards |= cards;
}

void grantKey(const Story &story, Position &position, const QString &name)
{
    if (position.keys.isEmpty() || name.isEmpty())
        return;
    if (const qsizetype key = story.keys.indexOf(name); key >= 0)
        position.keys.setBit(key);
    if (const qsizetype key = story.keys.indexOf(anyLightSource); key >= 0 && lightSources().contains(name))
        position.keys.setBit(key);
}

void endMystery(const Story &story, Position &position, Effects &effects)
{
    applyCards(story, position.cards, CardEffect::When::Held, Effect::Cause::CardGone, effects);
    position = {.ending = position.ending};
}

void finishStep(const Story &story, Position &position, Effects &effects)
{
    if (position.closing || position.step + 1 >= story.steps.size() || story.steps[position.step].isFinal) {
        endMystery(story, position, effects);
    } else {
        position.at = Position::At::Step;
        position.index = 0;
        ++position.step;
    }
}

// What the game makes of a broken link is unknown. Going on lets the author see the rest.
void followLink(const Story &story, Position &position, const StoryLink &link, Effects &effects)
{
    position.index = link.index;
    if (link.to == StoryLink::To::Event) {
        position.at = Position::At::Event;
    } else if (link.to == StoryLink::To::Enemy) {
        position.at = Position::At::Fight;
        applyCards(story, position.cards, CardEffect::When::Fight, Effect::Cause::FightBegins, effects);
    } else {
        finishStep(story, position, effects);
    }
}

void resolveOption(const Story &story, Position &position, Move move, Effects &effects)
{
    const StoryEvent &event = story.events[position.index];
    const StoryOption &option = event.options[move.option];
    const StoryOutcome &outcome = option.outcome(move.passed);
    if (move.passed && option.price > 0)
        effects.append({{Quantity::Funds, -option.price}, Effect::Cause::Price});
    for (const Gain &gain : outcome.gains)
        effects.append({gain, Effect::Cause::Prize});
    grantCards(story, position, outcome.cards, effects);
    grantKey(story, position, outcome.gift);
    position.ending = outcome.ending.value_or(position.ending);
    position.closing = position.closing || event.endsMystery;
}

} // namespace

size_t qHash(const Position &position, size_t seed)
{
    return qHashMulti(seed, int(position.at), position.step, position.index, position.ending, position.cards,
                      int(position.closing), position.keys);
}

Position startAt(const Story &story, int step, const Player *player, Effects &effects)
{
    Position position{Position::At::Step, step};
    QStringList brought;
    if (player) {
        position.keys.resize(story.keys.size());
        for (const QString &name : player->cards) {
            brought.append(cardKey(name));
            grantKey(story, position, brought.last());
        }
    }
    for (int index = 0; index < keys::maxCards; ++index) {
        const StoryCard &card = story.cards.at(index);
        if (card.atStart || (!card.name.isEmpty() && brought.contains(card.name)))
            grantCards(story, position, 1 << index, effects);
    }
    if (step >= story.steps.size())
        followLink(story, position, story.opening, effects);
    return position;
}

bool isOpen(const StoryLock &lock, const Position &position)
{
    if (lock.name.isEmpty() || lock.ownCards & position.cards)
        return true;
    return position.keys.isEmpty() ? lock.canBeBrought : position.keys.testBit(lock.key);
}

QList<Move> movesAt(const Story &story, const Position &position)
{
    QList<Move> moves;
    if (position.at == Position::At::Event) {
        const QList<StoryOption> &options = story.events[position.index].options;
        for (int option = 0; option < options.size(); ++option) {
            if (!isOpen(options[option].lock, position))
                continue;
            moves.append({option, true});
            if (options[option].canFail())
                moves.append({option, false});
        }
    } else if (position.at != Position::At::End) {
        moves.append({0, true});
        if (position.at == Position::At::Fight && story.enemies[position.index].canFlee)
            moves.append({0, false});
    }
    return moves;
}

const StoryLink *linkOf(const Story &story, const Position &position, Move move)
{
    if (position.at == Position::At::Step)
        return &story.steps[position.step].forced;
    if (position.at == Position::At::Event)
        return &story.events[position.index].options[move.option].outcome(move.passed).next;
    return nullptr;
}

void resolveMove(const Story &story, Position &position, Move move, Effects &effects)
{
    if (position.at == Position::At::Step) {
        applyCards(story, position.cards, CardEffect::When::Investigation, Effect::Cause::Investigation, effects);
    } else if (position.at == Position::At::Event) {
        resolveOption(story, position, move, effects);
    } else if (position.at == Position::At::Fight && move.passed) {
        const StoryEnemy &enemy = story.enemies[position.index];
        effects.append({{Quantity::Experience, enemy.experience}, Effect::Cause::Victory});
        grantKey(story, position, enemy.gift);
        position.closing = position.closing || enemy.endsMystery;
    }
}

void leaveAfterMove(const Story &story, Position &position, Move move, Effects &effects)
{
    if (const StoryLink *link = linkOf(story, position, move))
        followLink(story, position, *link, effects);
    else
        finishStep(story, position, effects);
}

Effect tollOf(const Position &position, Move move, int threat)
{
    constexpr int forFleeing = 5;
    const int doom = position.at == Position::At::Step       ? (threat == maxThreat ? 2 : 1)
        : position.at == Position::At::Fight && !move.passed ? forFleeing
                                                             : 0;
    return {{Quantity::Doom, doom}, Effect::Cause::Toll};
}

bool isFatal(Quantity quantity, qint64 value)
{
    if (quantity == Quantity::Doom)
        return value >= fatalDoom;
    return (quantity == Quantity::Stamina || quantity == Quantity::Reason) && value <= 0;
}

FightBonus fightBonusAt(const Story &story, const Position &position)
{
    return {heldBonus(story, position, Quantity::DamageDealt), heldBonus(story, position, Quantity::DamageReceived)};
}

qint64 heldBonus(const Story &story, const Position &position, Quantity quantity)
{
    Effects effects;
    applyCards(story, position.cards, CardEffect::When::Held, Effect::Cause::CardGained, effects);
    qint64 bonus = 0;
    for (const Effect &effect : effects)
        bonus += effect.gain.quantity == quantity ? effect.gain.amount : 0;
    return bonus;
}

double chanceToPass(qint64 stat, int threat)
{
    int passing = 0;
    for (int roll = 1; roll <= dieSides; ++roll)
        passing += rollPasses(roll, threat, stat);
    return double(passing) / dieSides;
}

Effects woundsFrom(const FightCost &cost)
{
    static constexpr double most = std::numeric_limits<int>::max();
    const auto wound = [](Quantity quantity, double amount) {
        return Effect{{quantity, int(std::clamp(std::round(amount), -most, most))}, Effect::Cause::Wound};
    };
    return {wound(Quantity::Stamina, -cost.stamina), wound(Quantity::Reason, -cost.reason),
            wound(Quantity::Doom, cost.doom)};
}

} // namespace itomaki
