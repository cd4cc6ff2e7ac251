#include "core/schema/artslot.h"

#include "core/base/tr.h"

namespace itomaki {

const QList<ArtSpec> &artSpecs()
{
    static const QList<ArtSpec> specs{
        {ArtSlot::Icon, "icon", Tr::tr("Icon"), {31, 31}},
        {ArtSlot::Intro, "intro", Tr::tr("Intro art"), {218, 207}},
        {ArtSlot::Background, "background", Tr::tr("Background"), {512, 148}},
        {ArtSlot::Ui, "ui", Tr::tr("Custom interface"), {512, 288}, false, true},
        {ArtSlot::Card, "card", Tr::tr("Card art"), {170, 96}, true},
        {ArtSlot::Ending, "ending", Tr::tr("Ending art"), {227, 277}},
        {ArtSlot::Event, "event", Tr::tr("Event art"), {195, 164}},
        {ArtSlot::EventBig, "event-big", Tr::tr("Big event art"), {506, 220}},
        {ArtSlot::Enemy, "enemy", Tr::tr("Enemy art"), {512, 184}, true},
    };
    return specs;
}

const ArtSpec &artSpec(ArtSlot slot)
{
    return artSpecs()[int(slot)];
}

} // namespace itomaki
