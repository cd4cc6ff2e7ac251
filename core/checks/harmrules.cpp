#include "core/base/tr.h"
#include "core/checks/rules.h"
#include "core/schema/prizes.h"
#include "core/schema/usage.h"

/// What the format allows, and the guide says goes wrong in the game.
namespace itomaki::rules {
namespace {

/// %1 is the item. Empty if it does no harm.
QString harmOfItem(const QString &item, const QString &onlyFor)
{
    if (item == "FRIEND'S DIARY" || item == "VIGIL PAMPHLET")
        return Tr::tr("The game crashes when the player looks at %1 outside the mystery that it comes from.");
    if (item == "CASSETTE PLAYER")
        return Tr::tr("%1 shows a picture that the player cannot close.");
    if (item == "HUMAN SUIT")
        return Tr::tr("The player cannot equip %1.");
    if (item == "BRONZE CRUCIFIX" && onlyFor != "yashiro")
        return Tr::tr("%1 crashes the game for anyone but Yashiro.");
    if (item == "ROSARY" && onlyFor != "yashiro")
        return Tr::tr("%1 vanishes for anyone but Yashiro.");
    return {};
}

void checkLocation(Findings &findings, const Address &field, bool alone)
{
    const QString location = findings.meant().value(field);
    const Choice *known = findChoice(choices::eventLocations(), location);
    if (field.section == "enemy" && known && !findChoice(choices::places(), location))
        findings.add({Code::NeverAppears, field, Tr::tr("The game allows an enemy only in one of the eight places.")});
    else if (field.section == "event" && alone && (isBlank(location) || (known && !known->offered)))
        findings.add({Code::NeverAppears, field,
                      Tr::tr("A stand-alone event needs a location that works, or the player never meets it.")});
}

} // namespace

void checkHarm(Findings &findings, const QString &file)
{
    const Document document = findings.meant().document(file);
    if (document.kind() == Kind::Mystery)
        return;
    const Address section{
        file, document.kind() == Kind::Character ? QString("starting_bonus") : kindSpec(document.kind()).section};
    const Values values{document, section.section};
    const bool alone = findings.isOutsideMystery(file);
    const auto reportIdle = [&](const QString &key) {
        findings.add({Code::NeedsMystery, section.withKey(key), Tr::tr("Outside a mystery, this does nothing.")});
    };

    checkLocation(findings, section.withKey("location"), alone && findings.meant().isAtTop(file));
    if (alone && values.number("ending") == 1)
        reportIdle("ending");
    const int shownRows = document.kind() == Kind::Event ? optionCount(document) : noLimit;
    for (const Field &field : sectionSpec(section.section)->fields) {
        const PrizeSpec *prize = field.prizeKey.isEmpty() ? nullptr : field.prizeNamed(values.text(field.prizeKey));
        if (!prize || field.position.row >= shownRows || !hasEffect(document, section.section, field))
            continue;
        if (alone && (prize->value == PrizeValue::Card || prize->value == PrizeValue::Ending))
            reportIdle(field.prizeKey);
        if (prize->code != u"item")
            continue;
        const QString item = values.text(field.key);
        if (const QString harm = harmOfItem(item, values.text("character")); !harm.isEmpty())
            findings.add({Code::HarmfulItem, section.withKey(field.key), harm.arg(item)});
    }
}

} // namespace itomaki::rules
