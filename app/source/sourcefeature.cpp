#include "app/source/sourcefeature.h"

#include "app/source/sourcepage.h"
#include "core/base/tr.h"

namespace itomaki {

void addSourcePage(Workbench &bench)
{
    bench.addPage({.name = "source",
                   .title = Tr::tr("Source"),
                   .icon = "file",
                   .create = [&bench] { return new SourcePage(bench.session()); },
                   .claims = [](const Target &target) { return target.address.line > 0; },
                   .canEdit = [](const Target &) { return true; },
                   .reveal = revealIn<SourcePage>});
}

} // namespace itomaki
