#include "app/source/sourcefeature.h"

#include "app/source/sourcepage.h"
#include "core/base/tr.h"

namespace itomaki {

void addSourcePage(Workbench &bench)
{
    bench.addPage(PageArea::Centre, "source", Tr::tr("Source"), "file",
                  [&bench] { return new SourcePage(bench.session()); });
}

} // namespace itomaki
