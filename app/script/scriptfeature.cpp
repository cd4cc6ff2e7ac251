#include "app/script/scriptfeature.h"

#include "app/script/scriptpage.h"
#include "app/session/attempt.h"
#include "app/widgets/plaintext.h"
#include "core/base/tr.h"
#include "core/mod/sidecarfiles.h"
#include "core/mod/standins.h"
#include "core/text/languages.h"
#include "core/text/script.h"

#include <QAction>

namespace itomaki {
namespace {

void deleteTranslation(Workbench &bench)
{
    Session &session = bench.session();
    const QString language = session.translator().language();
    if (ask(&bench, Tr::tr("Delete the translation into %1?").arg(languageName(language)),
            Tr::tr("The file leaves the disk when you save. Undo brings it back."), {Tr::tr("Delete")})
        != 0)
        return;
    const QString file = session.item().file();
    if (attemptEdit(session, &bench, Tr::tr("Delete Translation"), {file}, [&](Snapshot &edited) {
            return writeSidecarFile(edited, file, Translation::fileName(language), {});
        }))
        session.translator().setLanguage({});
}

} // namespace

void addScript(Workbench &bench, Trails &trails)
{
    Session &session = bench.session();
    const auto canEdit = [&session](const Target &target) {
        // Beside a translation, the script only shows the mod's own text.
        const bool wantsOwnText = target.selection || isStandIn(session.snapshot(), target.address);
        return isScriptField(target.address) && !(session.translator().isShown() && wantsOwnText);
    };
    Page *page =
        bench.addPage({.name = "script",
                       .title = Tr::tr("Script"),
                       .icon = "script",
                       .create = [&session, &trails] { return new ScriptPage(session, trails); },
                       .claims = [](const Target &target) { return target.purpose == Target::Purpose::Translate; },
                       .canEdit = canEdit,
                       .reveal = revealIn<ScriptPage>});
    bench.addCommand(MenuGroup::TextRevise, {"translate", Tr::tr("&Translate..."), "translate"},
                     [page] { page->open<ScriptPage>()->chooseLanguage(); });
    QAction *remove = bench.addCommand(
        MenuGroup::TextRevise,
        {.name = "deleteTranslation", .text = Tr::tr("&Delete This Translation..."), .needsProject = false},
        [&bench] { deleteTranslation(bench); });
    const Translator *translator = &bench.session().translator();
    remove->setEnabled(false);
    QObject::connect(translator, &Translator::switched, remove,
                     [remove, translator] { remove->setEnabled(translator->isShown()); });
}

} // namespace itomaki
