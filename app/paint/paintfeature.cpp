#include "app/paint/paintfeature.h"

#include "app/paint/paintpage.h"
#include "app/session/workbench.h"
#include "core/base/tr.h"
#include "core/edits/pictures.h"

namespace itomaki {

void addPaint(Workbench &bench)
{
    const auto isPicture = [&bench](const Target &target) {
        return slotAt(bench.session().snapshot(), target.address).has_value();
    };
    bench.addPage(
        {.name = "paint",
         .title = Tr::tr("Paint"),
         .icon = "brush",
         .create = [&bench] { return new PaintPage(bench.session(), bench.preview()); },
         .claims = [isPicture](
                       const Target &target) { return target.purpose == Target::Purpose::Paint && isPicture(target); },
         .canEdit = isPicture,
         .reveal = [](Page &page, const Target &) { page.setFocus(); },
         .companion = Companion::OnlyScreen});
}

} // namespace itomaki
