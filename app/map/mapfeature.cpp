#include "app/map/mapfeature.h"

#include "app/map/mappage.h"
#include "core/base/tr.h"

namespace itomaki {

void addStoryMap(Workbench &bench)
{
    bench.addPage(PageArea::Centre, "map", Tr::tr("Map"), "map",
                  [&bench] { return new MapPage(bench.session(), Trails::of(bench)); });
}

} // namespace itomaki
