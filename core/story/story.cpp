#include "core/story/story.h"

#include "core/mod/labels.h"
#include "core/mod/mystery.h"
#include "core/mod/references.h"

namespace itomaki {
namespace {

std::optional<CardEffect> readCardEffect(const QString &written, const QString &value)
{
    using enum CardEffect::When;
    const Choice *choice = findChoice(choices::cardEffects(), written);
    const std::optional<int> amount = wholeNumber(value);
    if (!choice || !amount)
        return std::nullopt;
    const QString &code = choice->value;
    const auto when = code.startsWith("investigation_") ? Investigation : code.startsWith("combat_") ? Fight : Held;
    const std::optional<Quantity> whole = quantityNamed(code);
    return CardEffect{when, {whole ? *whole : quantityNamed(code.section('_', 1)).value(), *amount}};
}

class StoryCompiler
{
public:
    explicit StoryCompiler(const Item &item) : m_snapshot(item.snapshot())
    {
        m_story.file = item.file();
        m_story.isMystery = item.kind() == Kind::Mystery;
    }

    Story compile(const QStringList &alsoFiles)
    {
        if (m_story.isMystery)
            readMystery();
        else
            m_story.opening = enrol(m_snapshot.file(m_story.file));
        readWaitingEvents();
        for (const QString &file : alsoFiles)
            enrol(m_snapshot.file(file));
        readWaitingEvents();
        return std::move(m_story);
    }

private:
    void readMystery()
    {
        const Mystery mystery(m_snapshot, m_story.file);
        m_story.introPages = mystery.introPages();
        for (int index = 0; index < keys::maxCards; ++index) {
            const auto value = [&](const QString &key) { return mystery.value(keys::cardSection(index), key); };
            StoryCard &card = m_story.cards.at(index);
            card = {cardKey(value("name")), cardTitle(mystery, index), cardKey(value("trigger")) == "START"};
            for (const QString &slot : {QString("a"), QString("b")}) {
                if (const auto effect = readCardEffect(value(slot + "_effect"), value(slot + "_value")))
                    card.effects.append(*effect);
            }
        }
        for (const Step &step : mystery.steps()) {
            const bool forces = m_snapshot.has(step.eventAddress);
            m_story.steps.append({step.index, choiceLabel(choices::stepPlaces(), step.place), step.isFinal(),
                                  forces ? follow(step.eventAddress, Kind::Event) : StoryLink()});
        }
        const QList<int> written = mystery.endings();
        for (int index = 0; index < keys::maxEndings; ++index)
            m_story.endings.at(index) = {endingTitle(mystery, index), written.contains(index),
                                         mystery.endingPages(index)};
    }

    StoryLink follow(const Address &field, Kind wanted)
    {
        const File *file = linkedFile(m_snapshot, field);
        StoryLink link = file && file->document().kind() == wanted ? enrol(file) : StoryLink{StoryLink::To::Broken};
        link.address = field;
        return link;
    }

    // An event is only given its number here and read later, so that a long chain needs no stack.
    StoryLink enrol(const File *file)
    {
        const Kind kind = file ? file->document().kind() : Kind::Mystery;
        if (kind != Kind::Event && kind != Kind::Enemy)
            return {};
        StoryLink &link = m_enrolled[file->path()];
        if (link.to == StoryLink::To::Nothing && kind == Kind::Event) {
            link = {StoryLink::To::Event, int(m_story.events.size())};
            m_story.events.append({file->path(), fileTitle(m_snapshot, file->path())});
        } else if (link.to == StoryLink::To::Nothing) {
            link = {StoryLink::To::Enemy, int(m_story.enemies.size())};
            m_story.enemies.append(readEnemy(m_snapshot, file->path()));
        }
        return link;
    }

    void readWaitingEvents()
    {
        for (; m_eventsRead < m_story.events.size(); ++m_eventsRead) {
            const Event event(m_snapshot, m_story.events[m_eventsRead].file);
            QList<StoryOption> options;
            for (int index = 0, count = event.optionCount(); index < count; ++index)
                options.append(readOption(event, index));
            m_story.events[m_eventsRead].options = options;
            m_story.events[m_eventsRead].endsMystery = event.endsMystery();
        }
    }

    StoryOption readOption(const Event &event, int index)
    {
        const keys::Option names = keys::option(index);
        const QString test = event.test(index);
        StoryOption option{oneLine(event.value(names.label)), readLock(cardKey(event.value(names.required)))};
        if (findChoice(choices::stats(), test))
            option.stat = quantityNamed(test);
        else if (testCanFail(test))
            option.price = test.endsWith('2') ? 2 : 1;
        option.success = readOutcome(event.prizes(index, true));
        if (option.canFail())
            option.failure = readOutcome(event.prizes(index, false));
        return option;
    }

    StoryLock readLock(const QString &name)
    {
        if (name.isEmpty())
            return {};
        StoryLock lock{name};
        for (int card = 0; card < keys::maxCards; ++card)
            lock.ownCards |= m_story.cards.at(card).name == name ? 1 << card : 0;
        lock.canBeBrought = lock.ownCards == 0 || acceptedNames(NameList::Cards).contains(name);
        lock.key = m_keys.value(name, int(m_keys.size()));
        if (lock.key == m_story.keys.size()) {
            m_keys.insert(name, lock.key);
            m_story.keys.append(name);
        }
        return lock;
    }

    StoryOutcome readOutcome(const QList<Prize> &prizes)
    {
        StoryOutcome outcome;
        for (const Prize &prize : prizes) {
            // What is disputed gets the benefit of the doubt.
            if (prize.works() == Works::No || !addPrize(outcome, prize))
                outcome.ignored.append(prize);
        }
        return outcome;
    }

    bool addPrize(StoryOutcome &outcome, const Prize &prize)
    {
        const PrizeValue type = prize.spec->value;
        const std::optional<int> amount = type == PrizeValue::Number ? wholeNumber(prize.value) : std::nullopt;
        if (prize.spec->leadsOn())
            outcome.next = follow(prize.valueAddress, type == PrizeValue::Event ? Kind::Event : Kind::Enemy);
        else if (prize.spec->isRandom())
            outcome.randomPrizes.append(prize);
        else if (type == PrizeValue::Name && !prize.value.isEmpty())
            outcome.gift = cardKey(prize.value);
        else if (amount && prize.spec->quantity)
            outcome.gains.append({*prize.spec->quantity, *amount});
        else if (amount)
            outcome.uncounted.append(prize);
        else if (const auto card = prize.card())
            outcome.cards |= 1 << *card;
        else if (const auto ending = prize.ending())
            outcome.ending = ending;
        else
            return false;
        return true;
    }

    const Snapshot &m_snapshot;
    Story m_story;
    QHash<QString, StoryLink> m_enrolled;
    QHash<QString, int> m_keys;
    qsizetype m_eventsRead = 0;
};

} // namespace

Story compileStory(const Item &item, const QStringList &alsoFiles)
{
    return StoryCompiler(item).compile(alsoFiles);
}

StoryEnemy readEnemy(const Snapshot &snapshot, const QString &file)
{
    const auto text = [&](const QString &key) { return cardKey(snapshot.value({file, "enemy", key})); };
    const auto number = [&](const QString &key) { return numberOrDefault(snapshot, {file, "enemy", key}); };
    return {.file = file,
            .title = fileTitle(snapshot, file),
            .endsMystery = number("ending") == 1,
            .canFlee = number("can_run") != 0,
            .hasIntro = !text("intro").isEmpty(),
            .isGhost = text("type") == "GHOST",
            .health = number("health"),
            .power = number("power"),
            .damage = number("damagevalue"),
            .damageType = text("damagetype"),
            .experience = number("exp"),
            .gift = text("prize_type") == "ITEM" ? text("prize_name") : QString()};
}

QString cardKey(const QString &name)
{
    return name.trimmed().toUpper();
}

} // namespace itomaki
