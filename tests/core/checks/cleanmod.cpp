#include "tests/core/checks/cleanmod.h"

#include "core/checks/codes.h"
#include "tests/support/mods.h"

namespace itomaki::testing {
namespace {

constexpr const char *mysterySource = R"([mystery]
name="THE WELL"
art="m\icon.png"
mystery_sound="forest"
[restricted_locations]
village=0
[card_a]
name="DAMP"
art="m\\card.png"
flavor="It clings."
a_effect="luck"
a_value=-1
[intro]
art="m\intro.png"
text_one="It rains."
text_two="It pours."
[progress]
location="THE WELL"
background="m\town.png"
one_loc="school"
one_frc="mystery\m\door.ito"
two_loc="forest"
thr_loc="ending"
thr_frc="mystery\m\last.ito"
[ending_a]
end_title="DRY"
end_img="m\end.png"
end_txta="It stops."
[ending_b]
end_title="WET"
end_img="m\end.png"
end_txta="It goes on."
[big_ending]
end_txta="Dry."
end_txtb="Wet."
)";

constexpr const char *doorText = R"([event]
name="DOOR"
flavor="A door."
options="2"
image="mystery\m\door.png"
optiona="enter"
testa="story"
successa="Inside."
winprizea="trigger_event"
winnumbera="mystery\m\bath.ito"
optionb="knock"
testb="luck"
successb="An answer."
extra_winprizeb="ending_trigger"
extra_winnumberb="1"
failureb="Silence."
failprizeb="item"
failnumberb="STEAK KNIFE"
)";

constexpr const char *bathText = R"([event]
name="BATH"
flavor="A bath."
options="1"
optiona="bathe"
testa="story"
successa="Cold."
winprizea="card_add"
winnumbera="CARD_AAA"
)";

constexpr const char *lastText = R"([event]
name="LAST"
flavor="The well."
options="1"
optiona="look"
testa="story"
successa="It looks back."
winprizea="trigger_enemy"
winnumbera="mystery\m\boss.ito"
)";

constexpr const char *bossText = R"([enemy]
name="BOSS"
type="ghost"
ending="1"
intro="It rises."
can_run="0"
exp="5"
art01="mystery\m\boss.png"
art02="mystery\m\boss.png"
)";

} // namespace

Snapshot cleanMod()
{
    const auto crlf = [](const char *text) { return QByteArray(text).replace('\n', "\r\n"); };
    const auto art = [](ArtSlot slot) { return pngOf(artSpec(slot).size); };
    static const Snapshot mod = modOf({{"m.ito", crlf(mysterySource)},
                                       {"m/door.ito", crlf(doorText)},
                                       {"m/bath.ito", crlf(bathText)},
                                       {"m/last.ito", crlf(lastText)},
                                       {"m/boss.ito", crlf(bossText)},
                                       {"m/icon.png", art(ArtSlot::Icon)},
                                       {"m/intro.png", art(ArtSlot::Intro)},
                                       {"m/town.png", art(ArtSlot::Background)},
                                       {"m/card.png", art(ArtSlot::Card)},
                                       {"m/end.png", art(ArtSlot::Ending)},
                                       {"m/door.png", art(ArtSlot::Event)},
                                       {"m/boss.png", art(ArtSlot::Enemy)}});
    return mod;
}

void plant(Snapshot &mod, const QString &file, const QByteArray &from, const QByteArray &to)
{
    QByteArray bytes = *mod.file(file)->bytes();
    if (!bytes.contains(from))
        qFatal("%s does not hold %s", qPrintable(file), from.constData());
    mod.put(File::fromBytes(file, bytes.replace(bytes.indexOf(from), from.size(), to)));
}

QStringList described(const Problems &problems)
{
    QStringList lines;
    for (const Problem &problem : problems) {
        QString line =
            severityName(problem.severity).left(1).toUpper() + ' ' + problem.code + ' ' + problem.address.file;
        if (problem.line > 0)
            line += ':' + QString::number(problem.line);
        if (!problem.address.section.isEmpty())
            line += ' ' + problem.address.section;
        if (!problem.address.key.isEmpty())
            line += '/' + problem.address.key;
        lines.append(line);
    }
    return lines;
}

} // namespace itomaki::testing
