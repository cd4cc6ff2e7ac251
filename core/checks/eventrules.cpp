#include "core/base/tr.h"
#include "core/checks/fixes.h"
#include "core/checks/rules.h"
#include "core/edits/formedits.h"
#include "core/edits/sequence.h"
#include "core/mod/event.h"
#include "core/mod/mystery.h"

#include <algorithm>

namespace itomaki::rules {
namespace {

void checkOptionCount(Findings &findings, const Event &event)
{
    const Address address = event.address("options");
    const int count = event.optionCount();
    if (wholeNumber(event.value("options")) != count || !event.isWritten(0) || findings.isExcused(address))
        return;
    QList<int> rows;
    bool agrees = true;
    for (int option = 0; option < keys::maxOptions; ++option) {
        // Tools leave a default test or prize in the options beyond the count, which makes no option yet.
        const bool isWritten = option < count ? event.isWritten(option)
                                              : !isBlank(event.value(keys::option(option).label))
                || !isBlank(event.value(keys::outcome(option, true).text));
        if (isWritten)
            rows.append(option);
        agrees = agrees && isWritten == (option < count);
    }
    if (agrees)
        return;
    const int written = int(rows.size());
    const auto apply = [address, rows, written](Snapshot &snapshot) {
        for (int option = 0; option < written; ++option)
            Sequence::options(address.file).move(snapshot, rows[option], option);
        snapshot.setValue(address, QString::number(written));
        return ok();
    };
    findings.add({Code::OptionCount,
                  address,
                  written > count
                      ? Tr::tr("The event shows %n option(s), but more are written. The player never sees the rest.",
                               nullptr, count)
                      : Tr::tr("The event shows %n option(s), but not all of those are written. The player would see "
                               "an empty button.",
                               nullptr, count),
                  {{"show-written", Tr::tr("Show the %n written option(s)", nullptr, written), false, apply}}});
}

void checkLocks(Findings &findings, const Event &event)
{
    for (int option = 0; option < event.optionCount(); ++option) {
        if (isBlank(event.value(keys::option(option).required)))
            return;
    }
    findings.add({Code::AllOptionsLocked, event.address(keys::option(0).required),
                  Tr::tr("Every option needs a card. A player who has none of them cannot leave this event.")});
}

void checkTextBox(Findings &findings, const Event &event)
{
    if (!hasOwnTextBox(findings.meant().document(event.address().file)))
        return;
    for (const auto &[low, high] : QList<std::pair<QString, QString>>{{"x1", "x2"}, {"y1", "y2"}}) {
        const std::optional<int> from = wholeNumber(event.value(low));
        const std::optional<int> to = wholeNumber(event.value(high));
        const bool missing = isBlank(event.value(low)) || isBlank(event.value(high));
        const bool inverted = from && to && *from >= *to;
        if (!missing && !inverted)
            continue;
        const Address standard = event.address("draw_ui");
        findings.add(
            {Code::TextBox,
             event.address(isBlank(event.value(low)) ? low : high),
             Tr::tr("The event's own text box needs both %1 and a larger %2, or the text has no room.").arg(low, high),
             {valueFix("use-standard-text-box", Tr::tr("Use the standard text box"), false, standard,
                       findings.written().value(standard), "1")}});
        return;
    }
}

Fix slotSwap(const Event &event, const keys::Outcome &outcome, const QString &title, bool safe)
{
    const Address section = event.address();
    return {"swap-prizes", title, safe, [section, outcome](Snapshot &snapshot) {
                for (const auto &[main, extra] :
                     {std::pair(outcome.prize, outcome.extraPrize), std::pair(outcome.value, outcome.extraValue)}) {
                    const QString held = snapshot.value(section.withKey(main));
                    snapshot.setValue(section.withKey(main), snapshot.value(section.withKey(extra)));
                    snapshot.setValue(section.withKey(extra), held);
                }
                return ok();
            }};
}

bool fitsSlot(const Prize &prize, bool extra)
{
    return !prize.spec || prize.spec->worksAs(extra) == Works::Yes;
}

void checkSlots(Findings &findings, const Event &event, const keys::Outcome &outcome, const QList<Prize> &prizes)
{
    if (std::ranges::all_of(prizes, [](const Prize &prize) { return fitsSlot(prize, prize.extra); }))
        return;
    const bool swappable =
        std::ranges::all_of(prizes, [](const Prize &prize) { return prize.spec && fitsSlot(prize, !prize.extra); });
    // A misspelt key may occupy the slot that looks free in the file, or hold half of this prize.
    const auto isSpeltRight = [&](const QString &key) {
        return findings.written().has(event.address(key)) != isBlank(event.value(key));
    };
    const bool movable = swappable
        && std::ranges::all_of(QStringList{outcome.prize, outcome.value, outcome.extraPrize, outcome.extraValue},
                               isSpeltRight);
    for (const Prize &prize : prizes) {
        if (fitsSlot(prize, prize.extra))
            continue;
        const QString message = !prize.extra
            ? Tr::tr(
                  "Since game 1.01, only the extra result can set the ending. As the main result, this does nothing.")
            : prize.works() == Works::Disputed
            ? Tr::tr("Whether the extra result can grant a card is disputed. As the main result it is sure to work.")
            : Tr::tr("%1 works only as the main result, so the player does not get it here.").arg(prize.spec->label);
        const QString title = prizes.size() > 1 ? Tr::tr("Swap the two results")
            : prize.extra                       ? Tr::tr("Make it the main result")
                                                : Tr::tr("Make it the extra result");
        const bool safe = prizes.size() == 1 && prize.works() != Works::Disputed;
        findings.add({Code::PrizeSlot, prize.codeAddress, message,
                      movable ? QList<Fix>{slotSwap(event, outcome, title, safe)} : QList<Fix>()});
        if (swappable)
            return;
    }
}

void checkDefined(Findings &findings, const Prize &prize)
{
    if (!prize.ending() && !prize.card())
        return;
    const Mystery mystery(findings.meant(), prize.valueAddress.file);
    const auto isUndefined = [&](const QString &section) {
        return mystery.exists() && !mystery.isInUse(section) && !findings.isExcused(mystery.address(section));
    };
    if (const int ending = prize.ending().value_or(0); ending > 0 && isUndefined(keys::endingSection(ending)))
        findings.add(
            {Code::UndefinedEnding,
             prize.valueAddress,
             Tr::tr("This leads to ending %1, which is not written. The player would finish on an empty screen.")
                 .arg(keys::capital(ending)),
             {{"add-ending", Tr::tr("Add ending %1").arg(keys::capital(ending)), false,
               [ending, file = mystery.file()](Snapshot &snapshot) {
                   addEnding(snapshot, file, ending);
                   return ok();
               }}}});
    if (const auto card = prize.card(); card && isUndefined(keys::cardSection(*card)))
        findings.add({Code::UndefinedCard,
                      prize.valueAddress,
                      Tr::tr("This grants card %1, which is not written. The player would get an empty card.")
                          .arg(keys::capital(*card)),
                      {{"add-card", Tr::tr("Add card %1").arg(keys::capital(*card)), false,
                        [card = *card, file = mystery.file()](Snapshot &snapshot) {
                            addCard(snapshot, file, card);
                            return ok();
                        }}}});
}

void checkOutcome(Findings &findings, const Event &event, int option, bool success)
{
    const QList<Prize> prizes = event.prizes(option, success);
    checkSlots(findings, event, keys::outcome(option, success), prizes);
    for (const Prize &prize : prizes) {
        checkDefined(findings, prize);
        if (prize.spec && prize.spec->leadsOn() && (option > 0 || !success))
            findings.add({Code::ChainSlot, prize.codeAddress,
                          Tr::tr("In game 0.9.84, only the success of option A could lead on to an event or a fight. "
                                 "Whether that still holds is disputed.")});
    }
}

} // namespace

void checkEvent(Findings &findings, const QString &file)
{
    const Event event(findings.meant(), file);
    checkOptionCount(findings, event);
    checkLocks(findings, event);
    checkTextBox(findings, event);
    for (int option = 0; option < keys::maxOptions; ++option) {
        if (option >= event.optionCount() && isBlank(event.value(keys::option(option).label)))
            continue;
        checkOutcome(findings, event, option, true);
        if (event.canFail(option))
            checkOutcome(findings, event, option, false);
    }
}

void checkEnemy(Findings &findings, const QString &file)
{
    const Snapshot &mod = findings.meant();
    const Address canRun{file, "enemy", "can_run"};
    if (numberOrDefault(mod, canRun.withKey("ending")) == 1 && numberOrDefault(mod, canRun) == 1
        && !findings.isOutsideMystery(file))
        findings.add({Code::FleeableBoss,
                      canRun,
                      Tr::tr("Beating this enemy ends the mystery, but the player can flee. The story is then assumed "
                             "to go on without the fight."),
                      {valueFix("forbid-fleeing", Tr::tr("Forbid fleeing"), false, canRun,
                                findings.written().value(canRun), "0")}});
}

} // namespace itomaki::rules
