#include "core/page/movetable.h"

#include "core/screens/layout.h"
#include "core/story/runner.h"

#include <QJsonObject>

#include <deque>

namespace itomaki {
namespace {

QJsonObject gainsOf(const Sheet &before, const Sheet &after)
{
    QJsonObject gains;
    for (int index = 0; index < quantityCount; ++index) {
        if (const qint64 gain = after[Quantity(index)] - before[Quantity(index)])
            gains.insert(QString::number(index), gain);
    }
    return gains;
}

QJsonArray without(QStringList names, const QStringList &others)
{
    for (const QString &other : others)
        names.removeOne(other);
    return QJsonArray::fromStringList(names);
}

class MomentFinder
{
public:
    MomentFinder(const Story &story, int first) : m_story(story), m_first(first) { numberOf(Runner(story, {})); }

    int count() const { return int(m_numbers.size()); }
    bool hasNext() const { return !m_waiting.empty(); }
    const Runner &next() const { return m_waiting.front(); }

    /// What the buttons of the next moment do.
    QJsonObject takeChoices()
    {
        const Runner runner = next();
        m_waiting.pop_front();
        const Playthrough &run = runner.run();
        QJsonObject choices;
        for (const int button : run.buttons) {
            if (run.scene.stage != Stage::Fight || button != LoseButton)
                choices.insert(QString::number(button), choiceOf(runner, button));
        }
        if (run.scene.stage == Stage::Intro && !run.onLastPage) {
            Runner skipped = runner;
            while (skipped.run().scene.stage == Stage::Intro)
                skipped.press({});
            choices.insert(QString::number(skipIntroButton), QJsonObject{{"pass", moveBetween(runner, skipped)}});
        }
        return choices;
    }

private:
    /// Two runs that meet in one moment share their future, apart from their figures.
    int numberOf(const Runner &runner)
    {
        const Scene &scene = runner.run().scene;
        const QList<int> place{int(scene.stage), scene.index, scene.page, scene.passed, runner.run().buttons.isEmpty()};
        const std::pair key(runner.position(), std::pair(scene.file, place));
        if (!m_numbers.contains(key)) {
            m_numbers.insert(key, m_first + count());
            m_waiting.push_back(runner);
            m_waiting.back().forgetPast();
        }
        return m_numbers[key];
    }

    QJsonObject moveBetween(const Runner &from, const Runner &to)
    {
        QJsonObject move{{"to", numberOf(to)}};
        if (const QJsonObject gains = gainsOf(from.run().sheet, to.run().sheet); !gains.isEmpty())
            move.insert("gains", gains);
        if (from.run().cards != to.run().cards) {
            move.insert("won", without(to.run().cards, from.run().cards));
            move.insert("lost", without(from.run().cards, to.run().cards));
        }
        return move;
    }

    QJsonObject choiceOf(const Runner &runner, int button)
    {
        const auto pressed = [&](Roll roll) {
            Runner after = runner;
            after.press(runner.run().choice(button, roll));
            return moveBetween(runner, after);
        };
        QJsonObject choice{{"pass", pressed(Roll::Pass)}};
        const Stage stage = runner.run().scene.stage;
        if (stage == Stage::Fight && button == WinButton)
            addFight(choice, runner.position());
        if (stage != Stage::Event)
            return choice;
        const StoryOption &option = m_story.events[runner.position().index].options[button];
        if (option.canFail()) {
            choice.insert("fail", pressed(Roll::Fail));
            choice.insert("figure", int(option.stat.value_or(Quantity::Funds)));
        }
        if (option.price > 0)
            choice.insert("price", option.price);
        return choice;
    }

    void addFight(QJsonObject &choice, const Position &position) const
    {
        const StoryEnemy &enemy = m_story.enemies[position.index];
        const FightBonus bonus = fightBonusAt(m_story, position);
        const Fighter fighter;
        const std::optional<qint64> hits = hitsNeeded(enemy, fighter, bonus);
        if (enemy.isGhost || !hits)
            return;
        Sheet wounds;
        for (const Effect &wound : woundsFrom(costOfBlows(enemy, 1, fighter.caseNumber, bonus)))
            wounds[wound.gain.quantity] += wound.gain.amount;
        choice.insert("fight",
                      QJsonObject{{"hits", *hits},
                                  {"percent", percentToHit(enemy, fighter)},
                                  {"attacks", fighter.weapon.attacks},
                                  {"blow", gainsOf({}, wounds)}});
    }

    const Story &m_story;
    int m_first;
    QHash<std::pair<Position, std::pair<QString, QList<int>>>, int> m_numbers;
    std::deque<Runner> m_waiting;
};

} // namespace

Result<MoveTable::Start> MoveTable::add(const Story &story, const Progress &progress)
{
    MomentFinder finder(story, int(m_moments.size()));
    Start start{int(m_moments.size()), finder.next().run()};
    while (finder.hasNext()) {
        if (start.moment + finder.count() > m_limit)
            return Error{
                Tr::tr("The story is too tangled for a page: with its cards, locks and endings, a player can be in "
                       "more than %L1 different situations.")
                    .arg(m_limit)};
        if (isCancelled(progress))
            return cancelled();
        const Playthrough run = finder.next().run();
        QJsonObject moment{{"view", m_viewOf(story, run)}, {"choices", finder.takeChoices()}};
        if (run.scene.stage == Stage::Ending || run.scene.stage == Stage::Summary) {
            moment.insert("ending", run.scene.index);
            start.endings.insert(run.scene.index);
        }
        m_moments.append(moment);
    }
    return start;
}

} // namespace itomaki
