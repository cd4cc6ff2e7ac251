#include "core/packs/overview.h"

#include "core/base/tr.h"
#include "core/story/fight.h"
#include "core/story/rules.h"

namespace itomaki {
namespace {

Balance balanceOfFight(const StoryEnemy &enemy)
{
    const FightCost cost = costOfBlows(enemy, meanRounds(enemy, Fighter()).value_or(1) - 1);
    return {-cost.stamina, -cost.reason, cost.doom, double(enemy.experience), enemy.gift.isEmpty() ? 0.0 : 1.0};
}

/// What an outcome does by itself.
Balance balanceOfPrizes(const QList<Prize> &prizes)
{
    static const QHash<Quantity, double Balance::*> counted{{Quantity::Stamina, &Balance::stamina},
                                                            {Quantity::Reason, &Balance::reason},
                                                            {Quantity::Doom, &Balance::doom},
                                                            {Quantity::Experience, &Balance::experience}};
    Balance balance;
    for (const Prize &prize : prizes) {
        if (prize.works() == Works::No)
            continue;
        if (const auto quantity = prize.spec->quantity; quantity && counted.contains(*quantity))
            balance.*counted[*quantity] += wholeNumber(prize.value).value_or(0);
        else if (prize.spec->value == PrizeValue::Name || prize.spec->value == PrizeValue::Nothing)
            balance.cards += prize.code.startsWith("curse") || prize.code.startsWith("injury") ? -1 : 1;
    }
    return balance;
}

/// Weighs every event of a story with all that it leads to.
class Scales
{
public:
    Scales(const Snapshot &snapshot, const Story &story, const Progress &progress)
        : m_averages(story.events.size())
        , m_best(story.events.size())
    {
        for (const StoryEvent &event : story.events)
            m_options.append(openOptionsOf(snapshot, story, event));
        // Backwards, since an event comes before what it leads to. Only circles need more than a round or two, and one
        // with no way out never settles.
        constexpr int mostRounds = 100;
        for (int round = 0; round < mostRounds && !isCancelled(progress) && weighAll() > 1e-6;)
            ++round;
    }

    const Balance &average(qsizetype event) const { return m_averages[event]; }
    double best(qsizetype event) const { return m_best[event]; }

private:
    struct Option
    {
        Balance own;
        QList<std::pair<int, double>> next; ///< Events, each with its chance.
    };

    static QList<Option> openOptionsOf(const Snapshot &snapshot, const Story &story, const StoryEvent &event)
    {
        const auto isOpen = [](const StoryOption &option) { return option.lock.name.isEmpty(); };
        const bool anyOpen = std::ranges::any_of(event.options, isOpen);
        QList<Option> options;
        for (int index = 0; index < event.options.size(); ++index) {
            const StoryOption &option = event.options[index];
            if (anyOpen && !isOpen(option))
                continue;
            const double passes = option.stat ? chanceToPass(Sheet::ordinary()[*option.stat]) : 1;
            Option &weighed = options.emplaceBack();
            for (const bool passed : {true, false}) {
                const double chance = passed ? passes : 1 - passes;
                weighed.own.add(balanceOfPrizes(Event(snapshot, event.file).prizes(index, passed)), chance);
                if (const StoryLink &link = option.outcome(passed).next; link.to == StoryLink::To::Enemy)
                    weighed.own.add(balanceOfFight(story.enemies[link.index]), chance);
                else if (link.to == StoryLink::To::Event)
                    weighed.next.append({link.index, chance});
            }
        }
        return options;
    }

    /// Returns the largest change.
    double weighAll()
    {
        double change = 0;
        for (qsizetype event = m_options.size() - 1; event >= 0; --event) {
            Balance average;
            double best = std::numeric_limits<double>::lowest();
            for (const Option &option : std::as_const(m_options[event])) {
                Balance whole = option.own;
                double atBest = option.own.worth();
                for (const auto &[next, chance] : option.next) {
                    whole.add(m_averages[next], chance);
                    atBest += chance * m_best[next];
                }
                average.add(whole, 1.0 / double(m_options[event].size()));
                best = std::max(best, atBest);
            }
            Balance difference = std::exchange(m_averages[event], average);
            difference.add(average, -1);
            change = std::max({change, std::abs(std::exchange(m_best[event], best) - best),
                               std::abs(difference.stamina), std::abs(difference.reason), std::abs(difference.doom),
                               std::abs(difference.experience), std::abs(difference.cards)});
        }
        return change;
    }

    QList<QList<Option>> m_options;
    QList<Balance> m_averages;
    QList<double> m_best;
};

QStringList placesAt(const QString &location)
{
    static const QHash<QString, QStringList> others{{"schoolhospital", {"school", "hospital"}},
                                                    {"seasideforest", {"seaside", "forest"}},
                                                    {"apartments", {"apartment"}}};
    return others.value(location, {location});
}

Share &shareOf(QList<Share> &shares, const QString &location)
{
    const auto found = std::ranges::find(shares, location, &Share::code);
    if (found != shares.end())
        return *found;
    return shares.emplaceBack(
        Share{location, location.isEmpty() ? Tr::tr("Nowhere") : choiceLabel(choices::eventLocations(), location)});
}

void addToMean(Balance &mean, int count, const Balance &another)
{
    const Balance before = mean;
    mean.add(before, -1.0 / count);
    mean.add(another, 1.0 / count);
}

void count(Overview &overview, const PoolEvent &event)
{
    overview.events.append(event);
    addToMean(overview.average, int(overview.events.size()), event.average);
    const auto addTo = [&event](Share &share) { addToMean(share.average, ++share.events, event.average); };
    for (const QString &place : placesAt(event.location))
        addTo(shareOf(overview.places, place));
    for (const QString &stat : event.tests.isEmpty() ? QStringList(QString()) : event.tests)
        addTo(shareOf(overview.stats, stat));
}

} // namespace

void Balance::add(const Balance &other, double share)
{
    stamina += share * other.stamina;
    reason += share * other.reason;
    doom += share * other.doom;
    experience += share * other.experience;
    cards += share * other.cards;
}

Overview overviewOf(const Item &pack, const Progress &progress)
{
    Overview overview;
    for (const Choice &place : choices::places())
        overview.places.append({place.value, place.label});
    for (const Choice &stat : choices::stats() + Choices{{{}, Tr::tr("No test")}})
        overview.stats.append({stat.value, stat.label});

    const Snapshot &snapshot = pack.snapshot();
    const auto locationOf = [](const Item &item) {
        return item.document().value(kindSpec(item.kind()).section, "location").trimmed().toLower();
    };
    QStringList pool;
    for (const Item &item : itemsOf(snapshot)) {
        if (item.kind() == Kind::Event && locationOf(item) != "linked")
            pool.append(item.file());
        for (const QString &place : item.kind() == Kind::Enemy ? placesAt(locationOf(item)) : QStringList())
            ++shareOf(overview.places, place).enemies;
    }

    // The story's first events are those of the pool.
    const Story story = compileStory(pack, pool);
    const Scales scales(snapshot, story, progress);
    for (qsizetype index = 0; index < pool.size(); ++index) {
        const StoryEvent &event = story.events[index];
        QStringList tests;
        for (const StoryOption &option : event.options) {
            if (option.stat)
                tests.append(quantityCode(*option.stat));
        }
        tests.removeDuplicates();
        count(overview,
              {event.file, event.title, locationOf({snapshot, event.file}), tests, scales.average(index),
               scales.best(index)});
    }
    return overview;
}

} // namespace itomaki
