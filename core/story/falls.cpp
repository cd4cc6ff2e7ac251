#include "core/story/falls.h"

#include "core/base/tr.h"
#include "core/story/narration.h"
#include "core/story/routes.h"
#include "core/story/stategraph.h"
#include <numeric>

namespace itomaki {
namespace {

/// Four standard errors are then under 0.01.
constexpr int fallRuns = 50'000;

std::optional<Quantity> fatalQuantity(const Sheet &sheet)
{
    for (const Quantity quantity : {Quantity::Stamina, Quantity::Reason, Quantity::Doom}) {
        if (isFatal(quantity, sheet[quantity]))
            return quantity;
    }
    return std::nullopt;
}

double &shareOf(FallShares &shares, Quantity quantity)
{
    return quantity == Quantity::Stamina ? shares.stamina : quantity == Quantity::Reason ? shares.reason : shares.doom;
}

class FallCounter
{
public:
    FallCounter(const Story &story, const Player &player, const Progress &progress)
        : m_story(story)
        , m_player(player)
        , m_graph(exploreStory(story, &player, progress))
        , m_canHurt(m_graph.canComeTo(canHurt))
        , m_counts(m_graph.states.size())
    {}

    void run()
    {
        // A circle that is this hard to leave, and has not been the player's end by then, hardly will be.
        constexpr int mostMoves = 2000;
        Sheet sheet = m_player.sheet;
        int at = 0;
        apply(m_graph.opening, sheet);
        std::optional<Quantity> fall = fatalQuantity(sheet);
        for (int moves = 0; !fall && moves < mostMoves && m_canHurt[at] && !m_graph.states[at].transitions.empty();
             ++moves) {
            const StateGraph::State &state = m_graph.states[at];
            const Transition &transition = pick(state);
            if (state.position.at == Position::At::Fight)
                fall = fight(state.position, sheet);
            if (!fall) {
                apply({tollOf(state.position, transition.move, m_player.threat)}, sheet);
                fall = apply(transition.effects, sheet);
            }
            at = fall ? at : transition.to;
        }
        if (fall)
            ++shareOf(m_counts[at], *fall);
    }

    Falls result() const
    {
        std::vector<int> order(m_graph.states.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [this](int state) { return m_graph.states[state].position.step; });
        Falls falls{.skipsAFight = m_skipsAFight};
        QHash<Address, qsizetype> rows;
        for (const int state : order) {
            const Position &position = m_graph.states[state].position;
            if (position.at == Position::At::End)
                continue;
            const Address part = partAddress(m_story, position);
            if (!rows.contains(part)) {
                rows.insert(part, falls.scenes.size());
                falls.scenes.append({part, partTitle(m_story, position)});
            }
            for (const auto share : {&FallShares::stamina, &FallShares::reason, &FallShares::doom}) {
                falls.scenes[rows[part]].shares.*share += m_counts[state].*share / fallRuns;
                falls.shares.*share += m_counts[state].*share / fallRuns;
            }
        }
        return falls;
    }

private:
    static bool canHurt(const StateGraph::State &state)
    {
        const auto hurts = [](const Effect &effect) {
            return effect.gain.quantity == Quantity::Doom ? effect.gain.amount > 0 : effect.gain.amount < 0;
        };
        return state.position.at == Position::At::Step || state.position.at == Position::At::Fight
            || std::ranges::any_of(state.transitions,
                                   [&](const Transition &one) { return std::ranges::any_of(one.effects, hurts); });
    }

    // The standard fixes the engine's numbers but not a distribution's.
    const Transition &pick(const StateGraph::State &state)
    {
        double left = double(m_dice()) / (double(std::mt19937::max()) + 1);
        for (const Transition &transition : state.transitions) {
            left -= transition.chance;
            if (left < 0)
                return transition;
        }
        return state.transitions.back();
    }

    /// Both results of an outcome count together. What a card does as a fight begins comes after them.
    static std::optional<Quantity> apply(const Effects &effects, Sheet &sheet)
    {
        for (const Effect &effect : effects) {
            if (effect.cause == Effect::Cause::FightBegins && fatalQuantity(sheet))
                break;
            if (effect.cause != Effect::Cause::CardGone)
                sheet[effect.gain.quantity] += effect.gain.amount;
        }
        return fatalQuantity(sheet);
    }

    std::optional<Quantity> fight(const Position &position, Sheet &sheet)
    {
        const StoryEnemy &enemy = m_story.enemies[position.index];
        const FightBonus bonus = fightBonusAt(m_story, position);
        if (enemy.isGhost || !canBeBeaten(enemy, m_player.fighter, bonus)) {
            m_skipsAFight = true;
            return std::nullopt;
        }
        // Any blow that hurts has been the player's end long before.
        constexpr int endless = 1000;
        const Effects blow = woundsFrom(costOfBlows(enemy, 1, m_player.fighter.caseNumber, bonus));
        std::optional<Quantity> fall;
        for (int blows = rollRounds(enemy, m_player.fighter, bonus, m_dice).value_or(endless) - 1; blows > 0 && !fall;
             --blows)
            fall = apply(blow, sheet);
        return fall;
    }

    const Story &m_story;
    const Player &m_player;
    const StateGraph m_graph;
    const std::vector<bool> m_canHurt; ///< By state: whether anything from there on can.
    std::vector<FallShares> m_counts;
    std::mt19937 m_dice{1}; // NOLINT(cert-msc32-c, cert-msc51-cpp): the figures are to be the same each time.
    bool m_skipsAFight = false;
};

Player playerWith(int stat, int gauges, const Weapon &weapon)
{
    Player player{.fighter = {weapon}};
    for (int index = 0; index < statCount; ++index)
        player.sheet[Quantity(index)] = stat;
    player.sheet[Quantity::Stamina] = player.sheet[Quantity::Reason] = gauges;
    return player;
}

} // namespace

Falls estimateFalls(const Story &story, const Player &player, const Progress &progress)
{
    FallCounter counter(story, player, progress);
    for (int run = 0; run < fallRuns && !isCancelled(progress); ++run)
        counter.run();
    return counter.result();
}

QList<TypicalPlayer> typicalPlayers()
{
    const Weapon hammer{.damage = 4, .hit = 50};
    const Weapon axe{.damage = 6, .hit = 65};
    return {
        {Tr::tr("Weak"), Tr::tr("Stats at 5, 13 stamina and reason, a carpenter's hammer"), playerWith(5, 13, hammer)},
        {Tr::tr("Middling"), Tr::tr("Stats at 7, 17 stamina and reason, an ordinary weapon"), playerWith(7, 17, {})},
        {Tr::tr("Strong"), Tr::tr("Stats at 9, 21 stamina and reason, a fire axe"), playerWith(9, 21, axe)}};
}

QString deadlinessVerdict(const QList<Falls> &falls)
{
    const double weak = falls.at(0).shares.total();
    const double middling = falls.at(1).shares.total();
    const double strong = falls.at(2).shares.total();
    QStringList sentences{strong >= 0.5          ? Tr::tr("Merciless: even a strong player falls more often than not.")
                              : middling >= 0.25 ? Tr::tr("Deadly: a middling player falls in one run of four or more.")
                              : middling >= 0.05 ? Tr::tr("Dangerous: a middling player falls now and then.")
                              : weak >= 0.02     ? Tr::tr("Fair: only a weak player is in real danger.")
                                                 : Tr::tr("Gentle: hardly anyone falls here.")};
    const QList<SceneFalls> &scenes = falls.at(0).scenes;
    if (const auto worst =
            std::ranges::max_element(scenes, {}, [](const SceneFalls &scene) { return scene.shares.total(); });
        weak >= 0.02)
        sentences.append(Tr::tr("The worst place for a weak one is %1.").arg(worst->title));
    if (falls.at(1).skipsAFight)
        sentences.append(Tr::tr("A fight with a ghost, or with an enemy that this weapon never hits, is not counted."));
    return sentences.join(' ');
}

QString fallsLabel(const FallShares &shares)
{
    QStringList causes;
    for (const auto &[quantity, share] :
         {std::pair(Quantity::Stamina, shares.stamina), std::pair(Quantity::Reason, shares.reason),
          std::pair(Quantity::Doom, shares.doom)}) {
        if (share > 0)
            causes.append(share == shares.total() ? quantityLabel(quantity)
                                                  : quantityLabel(quantity) + ' ' + chanceLabel(share));
    }
    return causes.isEmpty() ? chanceLabel(0) : Tr::tr("%1 (%2)").arg(chanceLabel(shares.total()), causes.join(", "));
}

} // namespace itomaki
