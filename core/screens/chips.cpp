#include "core/screens/chips.h"

#include "core/base/tr.h"
#include "core/edits/formedits.h"
#include "core/edits/sequence.h"
#include "core/mod/gamelayout.h"
#include "core/mod/labels.h"
#include "core/mod/relevance.h"
#include "core/screens/font.h"
#include "core/screens/regions.h"

namespace itomaki {

namespace {

using ChipKind = Hotspot::Kind;

constexpr int chipHeight = font::lineHeight + 1;
constexpr int chipPadding = 4;
constexpr int chipGap = 2;
constexpr QRect bottomRow(4, screenSize.height() - chipHeight, screenSize.width() - 8, chipHeight);

/// Side by side from the left. Where the row is too short, the longest captions are cut.
QList<Hotspot> inRow(QList<Hotspot> chips, const QRect &row)
{
    const auto total = [&](int longest) {
        int sum = -chipGap;
        for (const Hotspot &chip : std::as_const(chips))
            sum += std::min(longest, font::width(chip.caption)) + 2 * chipPadding + chipGap;
        return sum;
    };
    int longest = row.width();
    while (longest > font::lineHeight && total(longest) > row.width())
        longest -= 2;
    int x = row.left();
    for (Hotspot &chip : chips) {
        chip.caption = font::elided(chip.caption, longest);
        chip.rect = {QPoint(x, row.top()), chipSize(chip.caption)};
        x += chip.rect.width() + chipGap;
    }
    return chips;
}

Hotspot choiceChip(const Snapshot &snapshot, const Address &field)
{
    const Field &spec = *fieldSpec(field.section, field.key);
    const QString value =
        oneLine(choiceLabel(spec.choices, snapshot.has(field) ? snapshot.value(field) : spec.fallback));
    return {ChipKind::Choice, field, value.isEmpty() ? "+ " + spec.label : Tr::tr("%1: %2").arg(spec.label, value)};
}

QList<Hotspot> linkChip(const Snapshot &snapshot, const Address &field)
{
    const File *file = linkedFile(snapshot, field);
    if (!file || !file->isIto())
        return {};
    return {{ChipKind::Link, mainFieldOf(snapshot, Address{file->path()}), Tr::tr("Go to it >")}};
}

QList<Hotspot> locationChip(const Snapshot &snapshot, const Address &item)
{
    return isInPool(snapshot, item.file) ? QList{choiceChip(snapshot, item.withKey("location"))} : QList<Hotspot>();
}

QList<Hotspot> addingChips(const Snapshot &snapshot, const Screen &screen)
{
    const Mystery mystery(snapshot, screen.file);
    QList<Hotspot> chips;
    const auto offerUnused = [&](ChipKind kind, int count, QString (*sectionOf)(int), const QString &caption) {
        for (int index = 0; index < count; ++index) {
            if (!mystery.isInUse(sectionOf(index))) {
                chips.append({kind, mystery.address(sectionOf(index)), caption});
                return;
            }
        }
    };
    if (screen.kind == ScreenKind::Intro || screen.kind == ScreenKind::Ending) {
        const Sequence pages(mainFieldOf(snapshot, screen));
        if (const int length = pages.length(snapshot); length < pages.capacity())
            chips.append({ChipKind::AddPage, pages.address(std::min(screen.page + 1, length)), Tr::tr("+ Page")});
    }
    if (screen.kind == ScreenKind::List || screen.kind == ScreenKind::Card)
        offerUnused(ChipKind::AddCard, keys::maxCards, keys::cardSection, Tr::tr("+ Card"));
    if (screen.kind == ScreenKind::Ending || screen.kind == ScreenKind::Summary)
        offerUnused(ChipKind::AddEnding, keys::maxEndings, keys::endingSection, Tr::tr("+ Ending"));
    return chips;
}

QList<Hotspot> stepChips(const Snapshot &snapshot, const Screen &screen)
{
    const Step step = Mystery(snapshot, screen.file).step(screen.index);
    const File *event = linkedFile(snapshot, step.eventAddress);
    QList<Hotspot> own{{ChipKind::Choice, step.eventAddress,
                        event ? Tr::tr("Event: %1").arg(fileTitle(snapshot, event->path())) : Tr::tr("+ Event")}};
    own += linkChip(snapshot, step.eventAddress);
    if (!step.isFinal())
        own.append({ChipKind::Value, step.placeAddress, Tr::tr("End here"), "ending"});

    QList<Hotspot> adding;
    if (const Sequence steps = Sequence::steps(screen.file); steps.length(snapshot) < steps.capacity())
        adding.append(
            {ChipKind::AddStep, steps.address(stepRowAfter(snapshot, screen.file, screen.index)), Tr::tr("+ Step")});
    adding.append({ChipKind::AddRecipe, step.placeAddress, Tr::tr("+ Endings, a boss, a clue...")});
    const QRect top(6, 6, shippedRegion("step.text").rect.left() - 12, chipHeight);
    return inRow(adding, top) + inRow(own, top.translated(0, 122));
}

QList<Hotspot> eventChips(const Snapshot &snapshot, const Screen &screen)
{
    const Event event(snapshot, screen.file);
    QList<Hotspot> chips;
    for (int option = 0; option < event.optionCount(); ++option) {
        QList<Hotspot> own{{ChipKind::Choice, event.address(keys::option(option).test), testLabel(event, option)}};
        const QRect button = optionRegion(option, event.optionCount()).rect;
        if (const QString lock = lockLabel(event, option); !lock.isEmpty())
            chips += inRow({{ChipKind::Link, event.address(keys::option(option).required), lock}},
                           {button.left(), button.top() - chipHeight / 2, button.width(), chipHeight});
        own.append({ChipKind::Link, event.address(keys::outcome(option, true).text),
                    event.canFail(option) ? Tr::tr("Pass >") : Tr::tr("Outcome >")});
        if (event.canFail(option))
            own.append({ChipKind::Link, event.address(keys::outcome(option, false).text), Tr::tr("Fail >")});
        chips += inRow(own, {button.left(), bottomRow.top(), button.width(), chipHeight});
    }
    chips += inRow(locationChip(snapshot, {screen.file, "event"}), {12, 34, 290, chipHeight});
    QList<Hotspot> top;
    if (event.optionCount() < keys::maxOptions)
        top.append({ChipKind::AddOption, event.address("options"), Tr::tr("+ Option")});
    top.append(choiceChip(snapshot, event.address("big")));
    chips += inRow(top, {310, 12, 198, chipHeight});
    if (const Address standard = event.address("draw_ui");
        isRelevant(snapshot, standard) && numberOrDefault(snapshot, standard) != 0)
        chips += inRow({{ChipKind::Value, standard, Tr::tr("Place the text box yourself"), "0"}},
                       {310, 27, 198, chipHeight});
    return chips;
}

QList<Hotspot> outcomeChips(const Snapshot &snapshot, const Screen &screen)
{
    const Event event(snapshot, screen.file);
    const keys::Outcome outcome = keys::outcome(screen.index, screen.success);
    QList<Hotspot> chips{
        {ChipKind::Choice, event.address(keys::option(screen.index).test), testLabel(event, screen.index)}};
    const QList<Prize> prizes = event.prizes(screen.index, screen.success);
    for (const Address &slot : {event.address(outcome.prize), event.address(outcome.extraPrize)}) {
        const auto prize = std::ranges::find(prizes, slot, &Prize::codeAddress);
        if (prize == prizes.end()) {
            chips.append(choiceChip(snapshot, slot));
            continue;
        }
        chips.append({ChipKind::Choice, slot, oneLine(prizeLabel(snapshot, *prize))});
        if (prize->spec && prize->spec->leadsOn())
            chips += linkChip(snapshot, prize->valueAddress);
    }
    return inRow(chips, bottomRow);
}

QList<Hotspot> fightChips(const Snapshot &snapshot, const Screen &screen)
{
    const Address enemy{screen.file, "enemy"};
    QList<Hotspot> chips{choiceChip(snapshot, enemy.withKey("damagetype")),
                         choiceChip(snapshot, enemy.withKey("weakness")),
                         {ChipKind::Picture, enemy.withKey("art02"), fieldSpec(enemy.section, "art02")->label}};
    return inRow(chips, bottomRow.translated(0, -106))
        + inRow(locationChip(snapshot, enemy), bottomRow.translated(0, -106 - chipHeight - chipGap));
}

} // namespace

QList<Hotspot> chipsOf(const Snapshot &snapshot, const Screen &screen)
{
    switch (screen.kind) {
    case ScreenKind::Card: {
        const Address card = mainFieldOf(snapshot, screen);
        const QList<Hotspot> own{choiceChip(snapshot, card.withKey("trigger")),
                                 choiceChip(snapshot, card.withKey("a_effect")),
                                 choiceChip(snapshot, card.withKey("b_effect"))};
        return inRow(own + addingChips(snapshot, screen), bottomRow);
    }
    case ScreenKind::List:
    case ScreenKind::Intro:
    case ScreenKind::Ending:
    case ScreenKind::Summary:
        return inRow(addingChips(snapshot, screen), bottomRow);
    case ScreenKind::Step:
        return stepChips(snapshot, screen);
    case ScreenKind::Event:
        return eventChips(snapshot, screen);
    case ScreenKind::Outcome:
        return outcomeChips(snapshot, screen);
    case ScreenKind::Fight:
        return fightChips(snapshot, screen);
    default:
        return {};
    }
}

QSize chipSize(const QString &caption)
{
    return {font::width(caption) + 2 * chipPadding, chipHeight};
}

QImage paintChip(const Hotspot &chip, QRgb ground, QRgb text)
{
    QImage image(chip.rect.size(), QImage::Format_RGB32);
    image.fill(ground);
    font::draw(image, {chipPadding, 1}, chip.caption, text);
    return image;
}

} // namespace itomaki
