#include "app/map/mapfeature.h"

#include "app/map/mappage.h"
#include "core/base/tr.h"

namespace itomaki {

void addStoryMap(Workbench &bench, Trails &trails, const QList<QAction *> &clipboard)
{
    bench.addPage({PageArea::Centre, "map", Tr::tr("Map"), "map",
                   [&bench, &trails, clipboard] { return new MapPage(bench.session(), trails, clipboard); }});
}

} // namespace itomaki
