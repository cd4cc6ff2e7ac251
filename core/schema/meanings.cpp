#include "core/schema/meanings.h"

#include "core/base/tr.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QResource>

// A card's facts are words such as `stamina-2 end`: an amount, which a condition may follow, or a trait.
namespace itomaki {

namespace {

const QHash<QString, QString> &amountWords()
{
    static const QHash<QString, QString> words{{"stamina", Tr::tr("Stamina")},
                                               {"reason", Tr::tr("Reason")},
                                               {"doom", Tr::tr("Doom")},
                                               {"funds", Tr::tr("Funds")},
                                               {"experience", Tr::tr("Experience")},
                                               {"cigarettes", Tr::tr("Cigarettes")},
                                               {"strength", Tr::tr("Strength")},
                                               {"dexterity", Tr::tr("Dexterity")},
                                               {"perception", Tr::tr("Perception")},
                                               {"knowledge", Tr::tr("Knowledge")},
                                               {"charisma", Tr::tr("Charisma")},
                                               {"maxStamina", Tr::tr("Most stamina")},
                                               {"maxReason", Tr::tr("Most reason")},
                                               {"stats", Tr::tr("All stats")},
                                               {"randomStat", Tr::tr("A random stat")},
                                               {"tests", Tr::tr("Tests")},
                                               {"dealt", Tr::tr("Damage dealt")},
                                               {"taken", Tr::tr("Damage taken")},
                                               {"health", Tr::tr("Enemy's health")},
                                               {"hit", Tr::tr("Chance to hit")},
                                               {"time", Tr::tr("Time in a round")},
                                               {"rest", Tr::tr("Gain from resting")},
                                               {"slots", Tr::tr("Room for items")},
                                               {"spells", Tr::tr("Spells")},
                                               {"allies", Tr::tr("Allies")},
                                               {"injuries", Tr::tr("Injuries")}};
    return words;
}

const QHash<QString, QString> &conditionWords()
{
    static const QHash<QString, QString> words{
        {"end", Tr::tr("%1 when a mystery ends")},      {"lasts", Tr::tr("%1 for this mystery")},
        {"each", Tr::tr("%1 at each investigation")},   {"sometimes", Tr::tr("%1 at some investigations")},
        {"fight", Tr::tr("%1 when a fight begins")},    {"attacking", Tr::tr("%1 with each attack")},
        {"victory", Tr::tr("%1 after a victory")},      {"assessing", Tr::tr("%1 for sizing up an enemy")},
        {"dismissed", Tr::tr("%1 when sent away")},     {"sacrifice", Tr::tr("%1 when an ally is killed")},
        {"otherworld", Tr::tr("%1 in the otherworld")}, {"kicks", Tr::tr("%1 with kicks")},
        {"weapons", Tr::tr("%1 with weapons")},         {"ghosts", Tr::tr("%1 against ghosts")},
        {"humans", Tr::tr("%1 from humans")},           {"eldritch", Tr::tr("%1 from eldritch enemies")}};
    return words;
}

const QHash<QString, QString> &traitWords()
{
    static const QHash<QString, QString> words{{"weapon", Tr::tr("weapon")},
                                               {"gun", Tr::tr("gun")},
                                               {"strong", Tr::tr("very strong")},
                                               {"slotB", Tr::tr("worn in slot B")},
                                               {"slotC", Tr::tr("worn in slot C")},
                                               {"used", Tr::tr("for using")},
                                               {"again", Tr::tr("more than once")},
                                               {"heals", Tr::tr("treats an injury")},
                                               {"light", Tr::tr("gives light")},
                                               {"part", Tr::tr("combines with another item")},
                                               {"quest", Tr::tr("belongs to one of the game's stories")},
                                               {"personal", Tr::tr("one character's own")},
                                               {"crash", Tr::tr("has crashed the game elsewhere")},
                                               {"nothing", Tr::tr("does nothing")},
                                               {"varies", Tr::tr("differs from game to game")},
                                               {"loot", Tr::tr("some enemies drop other items")},
                                               {"doctor", Tr::tr("the doctor costs less")},
                                               {"faster", Tr::tr("faster in fights")},
                                               {"slower", Tr::tr("slower in fights")},
                                               {"lessDoom", Tr::tr("lowers doom")},
                                               {"spellDoom", Tr::tr("spells raise doom")},
                                               {"seaside", Tr::tr("the seaside costs stamina, reason or doom")},
                                               {"alsoReason", Tr::tr("losing stamina in a fight costs reason too")},
                                               {"alsoStamina", Tr::tr("losing reason in a fight costs stamina too")},
                                               {"festers", Tr::tr("may get infected")},
                                               {"noSpells", Tr::tr("no spells can be cast")},
                                               {"noFleeing", Tr::tr("no fleeing")},
                                               {"freeFleeing", Tr::tr("fleeing costs no doom")},
                                               {"major", Tr::tr("severe")},
                                               {"ritual", Tr::tr("a ritual")},
                                               {"once", Tr::tr("works once")},
                                               {"kills", Tr::tr("kills any enemy but an eldritch one")},
                                               {"killsHuman", Tr::tr("kills a human enemy")},
                                               {"bite", Tr::tr("lets the player bite")},
                                               {"wounds", Tr::tr("harms the enemy by the player's own wounds")},
                                               {"noThreat", Tr::tr("a place's threat does not count")},
                                               {"leaves", Tr::tr("swaps the event for one of the otherworld")},
                                               {"doomInstead", Tr::tr("blows raise doom and spare stamina")}};
    return words;
}

QString wordedFacts(const QString &facts)
{
    static const QRegularExpression amount("[-+].*");
    QStringList phrases;
    for (const QString &fact : facts.split(' ', Qt::SkipEmptyParts)) {
        if (const QRegularExpressionMatch by = amount.match(fact); by.hasMatch())
            phrases.append(amountWords().value(fact.first(by.capturedStart())) + ' ' + by.captured());
        else if (conditionWords().contains(fact))
            phrases.last() = conditionWords()[fact].arg(phrases.last());
        else
            phrases.append(traitWords().value(fact));
    }
    return phrases.join(", ");
}

QString kindOfCard(const QString &name)
{
    const QList<std::pair<NameList, QString>> kinds{
        {NameList::Items, Tr::tr("Item")},   {NameList::Spells, Tr::tr("Spell")},
        {NameList::Curses, Tr::tr("Curse")}, {NameList::Injuries, Tr::tr("Injury")},
        {NameList::Allies, Tr::tr("Ally")},  {NameList::Statuses, Tr::tr("Perk or status")}};
    const auto kind =
        std::ranges::find_if(kinds, [&name](const auto &each) { return gameNames(each.first).contains(name); });
    return kind == kinds.end() ? QString() : kind->second;
}

} // namespace

QString meaningOf(NameList list, const QString &name)
{
    static const QJsonObject data =
        QJsonDocument::fromJson(QResource(":/data/meanings.json").uncompressedData()).object();
    if (list == NameList::ItemPools)
        return data["pools"][name].toVariant().toStringList().join(", ").toLower();
    if (name == anyLightSource)
        return Tr::tr("Any item that gives light");
    const QString facts = wordedFacts(data["cards"][name].toString());
    if (list != NameList::Cards)
        return facts;
    return facts.isEmpty() ? kindOfCard(name) : Tr::tr("%1: %2").arg(kindOfCard(name), facts);
}

} // namespace itomaki
