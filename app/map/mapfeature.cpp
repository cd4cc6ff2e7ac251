#include "app/map/mapfeature.h"

#include "app/map/mappage.h"
#include "core/base/tr.h"

namespace itomaki {

void addStoryMap(Workbench &bench, Trails &trails)
{
    bench.addPage({.name = "map",
                   .title = Tr::tr("Map"),
                   .icon = "map",
                   .create = [&bench, &trails] { return new MapPage(bench.session(), trails); },
                   .followsVisits = true,
                   .companion = Companion::Form});
}

} // namespace itomaki
