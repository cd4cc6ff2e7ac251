#include "app/paint/paintfeature.h"

#include "app/paint/paintpage.h"
#include "app/session/workbench.h"
#include "core/base/tr.h"

namespace itomaki {

void addPaint(Workbench &bench)
{
    bench.addPage(PageArea::Centre, "paint", Tr::tr("Paint"), "brush",
                  [&bench] { return new PaintPage(bench.session(), bench.preview()); });
}

} // namespace itomaki
