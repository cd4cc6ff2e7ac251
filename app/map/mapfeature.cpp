#include "app/map/mapfeature.h"

#include "app/common/piececommands.h"
#include "app/map/mappage.h"
#include "core/base/tr.h"

namespace itomaki {

void addStoryMap(Workbench &bench, Trails &trails)
{
    bench.addPage(PageArea::Centre, "map", Tr::tr("Map"), "map",
                  [&bench, &trails] { return new MapPage(bench.session(), trails, clipboardActions(bench)); });
}

} // namespace itomaki
