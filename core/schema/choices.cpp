#include "core/schema/choices.h"

#include "core/base/application.h"
#include "core/base/tr.h"

#include <algorithm>

namespace itomaki {

const Choice *findChoice(const Choices &list, QStringView value)
{
    const auto found = std::ranges::find_if(
        list, [wanted = value.trimmed()](const Choice &choice) { return isSameWord(wanted, choice.value); });
    return found == list.end() ? nullptr : &*found;
}

QString choiceLabel(const Choices &list, const QString &value)
{
    const Choice *choice = findChoice(list, value);
    return choice ? choice->label : value;
}

bool testCanFail(QStringView test)
{
    return findChoice(choices::stats(), test) || test.trimmed().startsWith(u"funds", Qt::CaseInsensitive);
}

namespace choices {

const Choices &places()
{
    return inSpokenLanguage([] {
        return Choices{
            {"downtown", Tr::tr("Downtown")}, {"apartment", Tr::tr("Apartments")}, {"hospital", Tr::tr("Hospital")},
            {"school", Tr::tr("School")},     {"seaside", Tr::tr("Seaside")},      {"forest", Tr::tr("Forest")},
            {"mansion", Tr::tr("Mansion")},   {"village", Tr::tr("Village")},
        };
    });
}

const Choices &stepPlaces()
{
    return inSpokenLanguage([] { return places() + Choices{{"ending", Tr::tr("Final location")}}; });
}

Choices enemyLocations()
{
    Choices list = eventLocations();
    for (Choice &choice : list)
        choice.offered = findChoice(places(), choice.value) != nullptr;
    return list;
}

const Choices &eventLocations()
{
    const auto god = [](const QString &value) {
        return Choice{value, Tr::tr("Old God: %1").arg(value.front().toUpper() + value.sliced(1))};
    };
    const auto broken = [](const QString &value) {
        return Choice{value, Tr::tr("%1 (does not work in 1.01)").arg(value), false};
    };
    return inSpokenLanguage([&] {
        return places()
            + Choices{
                {"schoolhospital", Tr::tr("School or hospital")},
                {"seasideforest", Tr::tr("Seaside or forest")},
                {"linked", Tr::tr("Linked (never at random)")},
                god("atorasu"),
                god("ithotu"),
                god("athyola"),
                god("gozu"),
                god("ygothaeg"),
                {"apartments", Tr::tr("Apartments (other spelling)"), false},
                broken("global"),
                broken("otherworld"),
                broken("herald"),
                broken("kturufu"),
                broken("zhectast"),
                broken("ehzhal"),
            };
    });
}

const Choices &themes()
{
    return inSpokenLanguage([] {
        return Choices{
            {"computer", Tr::tr("Computer: sad, and swelling into noise")},
            {"demon", Tr::tr("Demon: a deep drone")},
            {"forest", Tr::tr("Forest: grows slowly")},
            {"investigation", Tr::tr("Investigation: a steady throb")},
            {"paleroom", Tr::tr("Pale room: a brief loop of beeps")},
            {"school", Tr::tr("School: eerie broken chords")},
            {"seaside", Tr::tr("Seaside: quick, with surf")},
            {"theme", Tr::tr("Main theme: held notes over beeps")},
        };
    });
}

const Choices &cardTriggers()
{
    return inSpokenLanguage(
        [] { return Choices{{"", Tr::tr("When an event grants it")}, {"start", Tr::tr("From the start")}}; });
}

const Choices &cardEffects()
{
    return inSpokenLanguage([] {
        const Choices moments{{"investigation_", Tr::tr("%1 at each investigation")},
                              {"combat_", Tr::tr("%1 at the start of each fight")},
                              {"onetime_", Tr::tr("%1 while the card is held")}};
        const Choices gauges{{"doom", Tr::tr("Doom")},
                             {"exp", Tr::tr("Experience")},
                             {"stamina", Tr::tr("Stamina")},
                             {"reason", Tr::tr("Reason")}};
        Choices effects;
        for (const Choice &moment : moments) {
            for (const Choice &gauge : gauges)
                effects.append({moment.value + gauge.value, moment.label.arg(gauge.label)});
        }
        return effects + Choices{{"damage_deal", Tr::tr("Damage dealt")}, {"damage_receive", Tr::tr("Damage received")}}
        + stats();
    });
}

const Choices &stats()
{
    return inSpokenLanguage([] {
        return Choices{
            {"strength", Tr::tr("Strength")},     {"dexterity", Tr::tr("Dexterity")},
            {"perception", Tr::tr("Perception")}, {"knowledge", Tr::tr("Knowledge")},
            {"charisma", Tr::tr("Charisma")},     {"luck", Tr::tr("Luck")},
        };
    });
}

const Choices &tests()
{
    return inSpokenLanguage([] {
        return Choices{{"story", Tr::tr("None (always passes)")}} + stats()
            + Choices{
                {"funds1", Tr::tr("Pay 1 in funds")},
                {"funds2", Tr::tr("Pay 2 in funds")},
                {"reason", Tr::tr("Reason (always passes)"), false},
                {"stamina", Tr::tr("Stamina (always passes)"), false},
            };
    });
}

const Choices &screenEffects()
{
    return inSpokenLanguage([] {
        return Choices{{"bloodsplat", Tr::tr("Blood splat")},
                       {"whiteflash", Tr::tr("White flash")},
                       {"glitch", Tr::tr("Glitch")},
                       {"sound", Tr::tr("Play the event's sound")}};
    });
}

const Choices &artSizes()
{
    return inSpokenLanguage([] {
        return Choices{{"", Tr::tr("Small")},
                       {"0", Tr::tr("Small"), false},
                       {"1", Tr::tr("Big")},
                       {"2", Tr::tr("Big, with a choice of text box")}};
    });
}

const Choices &enemyTypes()
{
    return inSpokenLanguage([] {
        return Choices{
            {"human", Tr::tr("Human")},       {"monster", Tr::tr("Monster")}, {"ghost", Tr::tr("Ghost")},
            {"eldritch", Tr::tr("Eldritch")}, {"undead", Tr::tr("Undead")},   {"plant", Tr::tr("Plant")},
            {"vampire", Tr::tr("Vampire")},   {"circle", Tr::tr("Circle")},
        };
    });
}

const Choices &weaknesses()
{
    return inSpokenLanguage([] {
        return Choices{{"blunt", Tr::tr("Blunt")},
                       {"sharp", Tr::tr("Sharp")},
                       {"fire", Tr::tr("Fire")},
                       {"magic", Tr::tr("Magic")},
                       {"what", Tr::tr("Unknown")}};
    });
}

const Choices &perkPacks()
{
    return inSpokenLanguage([] {
        Choices packs{
            {"AMATEUR DETECTIVE", "DEDUCTION, REPORTER'S BAG"},
            {"ANXIOUS ATHLETE", "CORE STRENGTH, FAST HANDS"},
            {"CLOSE QUARTERS", "DEFT HANDLING, CQC TRAINING"},
            {"ESCAPE ARTIST", "RUNNING SHOES, STEALTH"},
            {"HORROR WRITER", "SIGNED CONTRACT, MY WEIRD COLLECTION"},
            {"HOSPITAL STAFF", "FAST LEARNER, FIRST AID"},
            {"HOUNDED ARTIST", "MORBID INSPIRATION, HAUNTING DREAMS"},
            {"INNER STRENGTH", "PREDESTINED, UNRELENTING"},
            {"LONE WOLF", "ON YOUR OWN, HARD-KNOCK"},
            {"MAFIA MEMBER", "YAKUZA CARD, IREZUMI"},
            {"MAGIC CASTER", "GHOST CONNECTION, ARCANE GRASP"},
            {"ME TIME", "SELF-THERAPY, HOT BATH"},
            {"MILITARY BACKGROUND", "AMMO STASH, DISCIPLINE"},
            {"OBSESSIVE SHOPPER", "QUICK SHOPPER, BIG SPENDER"},
            {"PETTY THIEF", "PICKPOCKET, LOOTING"},
            {"PUSHING YOURSELF", "SURVIVAL INSTINCT, WINGING IT"},
            {"SERIAL KILLER", "DOOMED ALREADY, ANATOMY CLASS"},
            {"SKILLED BUTCHER", "FRESH MEAT, SHARPENING STONE"},
            {"SMOOTH TALKER", "IMPROVISE, FAME"},
            {"SPORTS STAR", "FAST SWIMMER, DADDY'S GIRL"},
            {"TAROT READER", "PREMONITION, STARS ARE RIGHT"},
            {"WITCH'S CHILD", "SECOND SIGHT, OCCULT SIGNS"},
        };
        for (Choice &pack : packs)
            pack = {'[' + pack.value + ']', Tr::tr("%1 (%2)").arg(pack.label, pack.value)};
        return packs;
    });
}

const Choices &damageTypes()
{
    return inSpokenLanguage([] {
        return Choices{{"STA", Tr::tr("Stamina")},
                       {"REA", Tr::tr("Reason")},
                       {"ALL", Tr::tr("Stamina and reason")},
                       {"DOOM", Tr::tr("Doom")}};
    });
}

} // namespace choices
} // namespace itomaki
