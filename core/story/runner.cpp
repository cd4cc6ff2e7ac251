#include "core/story/runner.h"

#include "core/base/tr.h"
#include "core/story/narration.h"

#include <algorithm>

namespace itomaki {

Runner::Runner(const Story &story, const PlaySetup &setup)
    : m_story(story)
    , m_threat(setup.player.threat)
    , m_fighter(setup.player.fighter)
    , m_dice(setup.seed)
    , m_fightDice(~setup.seed)
{
    m_run.sheet = setup.player.sheet;
    for (const QString &name : setup.player.cards)
        m_run.cards.append(cardKey(name));
    const auto step = setup.step ? std::ranges::find(story.steps, *setup.step, &StoryStep::index) : story.steps.begin();
    if (setup.step && step == story.steps.end()) {
        m_run.halt = Tr::tr("This run starts at step %1, which no longer exists.").arg(*setup.step + 1);
        return;
    }
    if (!story.isMystery && story.opening.to == StoryLink::To::Nothing) {
        m_run.halt = Tr::tr("Only a mystery, an event or an enemy can be played.");
        return;
    }
    Effects effects;
    m_position = startAt(story, int(step - story.steps.begin()), &setup.player, effects);
    noteOwnCards();
    apply(effects);
    if (setup.step || !story.isMystery) {
        arrive();
    } else {
        m_run.trail.append({introAddress(story)});
        showPage(Stage::Intro, story.introPages, -1);
    }
}

void Runner::press(const PlayChoice &choice)
{
    switch (m_run.scene.stage) {
    case Stage::Intro:
        showPage(Stage::Intro, m_story.introPages, m_run.scene.page);
        break;
    case Stage::Ending:
        showPage(Stage::Ending, m_story.endings.at(m_position.ending).pages, m_run.scene.page);
        break;
    case Stage::Step:
        investigate();
        break;
    case Stage::Event:
        choose(choice);
        break;
    case Stage::Encounter:
    case Stage::Outcome:
        leave();
        break;
    case Stage::EnemyIntro:
        showFight();
        break;
    case Stage::Fight:
        fight(choice);
        break;
    case Stage::Summary:
        break;
    }
}

void Runner::forgetPast()
{
    m_run.log = {};
    m_run.trail = {Visit{m_address}};
}

void Runner::arrive()
{
    if (m_position.at == Position::At::End && !m_story.isMystery) {
        m_run.buttons.clear();
        note(Tr::tr("The game goes on from here."));
        return;
    }
    m_address = partAddress(m_story, m_position);
    m_run.trail.append({m_address});
    m_run.log.append({partTitle(m_story, m_position), m_address, true});
    if (m_position.at == Position::At::Step) {
        show({Stage::Step, m_story.file, m_story.steps[m_position.step].index});
    } else if (m_position.at == Position::At::Event) {
        showEvent();
    } else if (m_position.at == Position::At::End) {
        const StoryEnding &ending = m_story.endings.at(m_position.ending);
        if (!ending.written)
            note(Tr::tr("This ending is not written yet."));
        showPage(Stage::Ending, ending.pages, -1);
    } else if (m_story.enemies[m_position.index].hasIntro) {
        show({Stage::EnemyIntro, m_address.file});
    } else {
        showFight();
    }
}

void Runner::leave()
{
    if (const StoryLink *link = linkOf(m_story, m_position, m_move); link && link->to == StoryLink::To::Broken)
        note(Tr::tr("The link from here is broken, so the playtest skips it."), link->address);
    Effects effects;
    leaveAfterMove(m_story, m_position, m_move, effects);
    arrive();
    noteOwnCards();
    apply(effects);
}

void Runner::show(const Scene &scene)
{
    m_run.scene = scene;
    m_run.buttons = scene.stage == Stage::Summary ? QList<int>() : QList<int>{0};
    m_run.lockedOptions.clear();
    m_run.onLastPage = false;
}

void Runner::showPage(Stage stage, const QList<int> &pages, int after)
{
    const int index = stage == Stage::Ending ? m_position.ending : 0;
    if (const auto page = std::ranges::upper_bound(pages, after); page != pages.end()) {
        show({stage, m_story.file, index, *page});
        m_run.onLastPage = *page == pages.last();
    } else if (stage == Stage::Intro) {
        arrive();
    } else {
        show({Stage::Summary, m_story.file, index});
    }
}

void Runner::showEvent()
{
    const StoryEvent &event = m_story.events[m_position.index];
    show({Stage::Event, event.file});
    m_run.buttons.clear();
    for (int option = 0; option < event.options.size(); ++option)
        (isOpen(event.options[option].lock, m_position) ? m_run.buttons : m_run.lockedOptions).append(option);
    if (m_run.buttons.isEmpty())
        m_run.halt = Tr::tr("Every option needs a card that this player lacks, so the game could not go on.");
}

void Runner::showFight()
{
    const StoryEnemy &enemy = m_story.enemies[m_position.index];
    show({Stage::Fight, enemy.file});
    m_run.buttons = {WinButton, FleeButton, LoseButton};
    if (!enemy.canFlee)
        m_run.buttons.removeOne(FleeButton);
}

void Runner::investigate()
{
    resolve({});
    const StoryStep &step = m_story.steps[m_position.step];
    if (step.forced.to == StoryLink::To::Nothing)
        show({Stage::Encounter, m_story.file, step.index});
    else
        leave();
}

void Runner::choose(const PlayChoice &choice)
{
    const StoryEvent &event = m_story.events[m_position.index];
    const StoryOption &option = event.options[choice.button];
    m_address.key = keys::option(choice.button).label;
    note(optionTitle(event, choice.button));
    const bool passed = passesTest(option, choice.roll);
    m_address.key = keys::outcome(choice.button, passed).prize;
    resolve({choice.button, passed});

    const StoryOutcome &outcome = option.outcome(passed);
    gainCard(outcome.gift);
    if (outcome.ending)
        note(Tr::tr("The story now heads for ending %1.").arg(keys::capital(*outcome.ending)));
    for (const Prize &prize : outcome.uncounted)
        note(Tr::tr("%1: the playtest does not count this.").arg(prize.spec->label));
    for (const Prize &prize : outcome.randomPrizes)
        note(Tr::tr("%1: the game picks one, and the playtest leaves it out.").arg(prize.spec->label));
    for (const Prize &prize : outcome.ignored) {
        note(Tr::tr("The result '%1' does nothing here.").arg(prize.spec ? prize.spec->label : prize.code),
             prize.codeAddress);
    }
    show({Stage::Outcome, event.file, choice.button, 0, passed});
}

bool Runner::passesTest(const StoryOption &option, Roll roll)
{
    if (!option.canFail())
        return true;
    // The die is always thrown, so that commanding one test leaves the later ones as they were. The standard
    // fixes the engine's numbers but not a distribution's, and a seed should mean the same on every system.
    const int thrown = int(m_dice() % dieSides) + 1;
    if (roll != Roll::Dice) {
        note(roll == Roll::Pass ? Tr::tr("The test passes, as you have chosen.")
                                : Tr::tr("The test fails, as you have chosen."));
        return roll == Roll::Pass;
    }
    if (!option.stat) {
        const bool canPay = m_run.sheet[Quantity::Funds] >= option.price;
        if (!canPay)
            note(Tr::tr("The funds are too low to pay %1.").arg(option.price));
        return canPay;
    }
    const qint64 stat = m_run.sheet[*option.stat];
    const bool passed = rollPasses(thrown, m_threat, stat);
    note((passed ? Tr::tr("Rolled %1, plus %2 for the threat, against %3 %4: passed.")
                 : Tr::tr("Rolled %1, plus %2 for the threat, against %3 %4: failed."))
             .arg(QString::number(thrown), QString::number(m_threat), quantityLabel(*option.stat),
                  QString::number(stat)));
    return passed;
}

void Runner::fight(const PlayChoice &choice)
{
    const StoryEnemy &enemy = m_story.enemies[m_position.index];
    const FightBonus bonus{m_run.sheet[Quantity::DamageDealt], m_run.sheet[Quantity::DamageReceived]};
    const bool rolled = choice.rounds == rolledRounds && choice.button == WinButton;
    const int rounds = rolled ? rollOutFight(enemy, bonus) : std::max(0, choice.rounds);
    // An enemy that falls does not strike in its last round.
    apply(woundsFrom(costOfBlows(enemy, std::max(0, rounds - rolled), m_fighter.caseNumber, bonus)));
    if (choice.button == LoseButton) {
        note(Tr::tr("Lost after %n round(s). The game is over.", nullptr, rounds));
        m_run.buttons.clear();
        return;
    }
    const bool won = choice.button == WinButton;
    note(won ? Tr::tr("Won after %n round(s).", nullptr, rounds) : Tr::tr("Fled after %n round(s).", nullptr, rounds));
    resolve({0, won});
    if (won)
        gainCard(enemy.gift);
    leave();
}

int Runner::rollOutFight(const StoryEnemy &enemy, FightBonus bonus)
{
    const std::optional<int> rounds = enemy.isGhost ? std::nullopt : rollRounds(enemy, m_fighter, bonus, m_fightDice);
    if (!rounds)
        note(Tr::tr("This weapon would not beat this enemy, so the fight is not rolled out."));
    return rounds.value_or(0);
}

void Runner::resolve(Move move)
{
    m_run.trail.last().move = m_move = move;
    Effects effects{tollOf(m_position, move, m_threat)};
    resolveMove(m_story, m_position, move, effects);
    noteOwnCards();
    apply(effects);
}

void Runner::apply(const Effects &effects)
{
    for (const Effect &effect : effects) {
        if (effect.gain.amount == 0)
            continue;
        const Quantity quantity = effect.gain.quantity;
        const bool wasFatal = isFatal(quantity, m_run.sheet[quantity]);
        const qint64 now = m_run.sheet[quantity] += effect.gain.amount;
        note(describeEffect(m_story, effect, now),
             effect.card < 0 ? Address() : Address{m_story.file, keys::cardSection(effect.card)});
        if (isFatal(quantity, now) && !wasFatal)
            note(Tr::tr("In the game this could be the player's end. The playtest goes on."));
    }
}

void Runner::gainCard(const QString &name)
{
    if (name.isEmpty())
        return;
    m_run.cards.append(name);
    note(Tr::tr("Gained %1.").arg(name));
}

void Runner::noteOwnCards()
{
    const int changed = std::exchange(m_ownCards, m_position.cards) ^ m_position.cards;
    for (int index = 0; index < keys::maxCards; ++index) {
        if (!(changed & (1 << index)))
            continue;
        const StoryCard &card = m_story.cards.at(index);
        const QString name = card.name.isEmpty() ? card.title : card.name;
        m_run.cards.removeAll(name);
        if (m_ownCards & (1 << index)) {
            m_run.cards.append(name);
            note(Tr::tr("Gained %1.").arg(name), {m_story.file, keys::cardSection(index)});
        }
    }
}

void Runner::note(const QString &text, const Address &address)
{
    m_run.log.append({text, address.isNull() ? m_address : address});
}

} // namespace itomaki
