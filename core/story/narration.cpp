#include "core/story/narration.h"

#include "core/base/tr.h"

namespace itomaki {
namespace {

QString causeOf(const Story &story, const Effect &effect)
{
    const QString card = effect.card < 0 ? QString() : story.cards.at(effect.card).name;
    switch (effect.cause) {
    case Effect::Cause::Prize:
        return Tr::tr("the outcome's result");
    case Effect::Cause::Price:
        return Tr::tr("paid for the option");
    case Effect::Cause::Victory:
        return Tr::tr("for the victory");
    case Effect::Cause::Wound:
        return Tr::tr("the enemy's attacks");
    case Effect::Cause::CardGained:
        return Tr::tr("while %1 is held").arg(card);
    case Effect::Cause::Investigation:
        return Tr::tr("%1, at each investigation").arg(card);
    case Effect::Cause::FightBegins:
        return Tr::tr("%1, at the start of each fight").arg(card);
    case Effect::Cause::Toll:
        return Tr::tr("the game's own price");
    case Effect::Cause::CardGone:
        return Tr::tr("%1 goes with the mystery").arg(card);
    }
    return {};
}

QString describeOption(const StoryEvent &event, Move move)
{
    const StoryOption &option = event.options[move.option];
    const QString choice = Tr::tr("%1: option %2, %3").arg(event.title, keys::capital(move.option), option.label);
    if (option.stat) {
        return (move.passed ? Tr::tr("%1 (%2 test passed)") : Tr::tr("%1 (%2 test failed)"))
            .arg(choice, quantityLabel(*option.stat));
    }
    if (option.price > 0)
        return (move.passed ? Tr::tr("%1 (paid)") : Tr::tr("%1 (could not pay)")).arg(choice);
    return choice;
}

} // namespace

Address introAddress(const Story &story)
{
    return {story.file, "intro"};
}

Address partAddress(const Story &story, const Position &position)
{
    switch (position.at) {
    case Position::At::Step:
        return {story.file, "progress", keys::step(story.steps[position.step].index).place};
    case Position::At::Event:
        return {story.events[position.index].file, "event"};
    case Position::At::Fight:
        return {story.enemies[position.index].file, "enemy"};
    case Position::At::End:
        break;
    }
    return {story.file, keys::endingSection(position.ending)};
}

QString partTitle(const Story &story, const Position &position)
{
    switch (position.at) {
    case Position::At::Step: {
        const StoryStep &step = story.steps[position.step];
        return Tr::tr("Step %1: %2").arg(QString::number(step.index + 1), step.place);
    }
    case Position::At::Event:
        return story.events[position.index].title;
    case Position::At::Fight:
        return story.enemies[position.index].title;
    case Position::At::End:
        break;
    }
    return story.endings.at(position.ending).title;
}

QString optionTitle(const StoryEvent &event, int option)
{
    return Tr::tr("Option %1: %2").arg(keys::capital(option), event.options[option].label);
}

QString describeMove(const Story &story, const Position &position, Move move)
{
    if (position.at == Position::At::Event)
        return describeOption(story.events[position.index], move);
    if (position.at == Position::At::Fight)
        return (move.passed ? Tr::tr("Beat %1") : Tr::tr("Flee from %1")).arg(partTitle(story, position));
    return partTitle(story, position);
}

QString describeEffect(const Story &story, const Effect &effect, qint64 now)
{
    //: As in "Doom +1, now 3 (the enemy's attacks)"
    return Tr::tr("%1 %2, now %3 (%4)")
        .arg(quantityLabel(effect.gain.quantity), signedNumber(effect.gain.amount), QString::number(now),
             causeOf(story, effect));
}

QString signedNumber(qint64 number)
{
    return (number > 0 ? QString("+") : QString()) + QString::number(number);
}

} // namespace itomaki
