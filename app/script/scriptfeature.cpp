#include "app/script/scriptfeature.h"

#include "app/script/scriptpage.h"
#include "app/session/workbench.h"
#include "core/text/script.h"

namespace itomaki {

void addScript(Workbench &bench, Trails &trails)
{
    Session &session = bench.session();
    bench.addPage({.name = "script",
                   .title = Tr::tr("Script"),
                   .icon = "script",
                   .create = [&session, &trails] { return new ScriptPage(session, trails); },
                   .canEdit = [](const Target &target) { return isScriptField(target.address); },
                   .reveal = revealIn<ScriptPage>});
}

} // namespace itomaki
