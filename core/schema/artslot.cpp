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
        {ArtSlot::CharacterIcon, "character-icon", Tr::tr("Character's icon"), {18, 18}},
        {ArtSlot::Portrait, "portrait", Tr::tr("Portrait"), {195, 164}, false, false, KeyedEdges::AllButBottom},
        {ArtSlot::Layer, "layer", Tr::tr("Status layer"), {195, 164}, false, false, KeyedEdges::AllButBottom},
        {ArtSlot::Back, "back", Tr::tr("From behind"), {256, 288}, false, false, KeyedEdges::AllButBottom},
        {ArtSlot::House, "house", Tr::tr("From the front"), {171, 214}, false, false, KeyedEdges::AllButBottom},
        {ArtSlot::Chibi, "chibi", Tr::tr("Chibi"), {105, 57}, false, false, KeyedEdges::All},
    };
    return specs;
}

const ArtSpec &artSpec(ArtSlot slot)
{
    return artSpecs()[int(slot)];
}

} // namespace itomaki
