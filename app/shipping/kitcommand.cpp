#include "app/shipping/kitcommand.h"

#include "app/dialogs/languagechoice.h"
#include "app/dialogs/prompts.h"
#include "app/session/attempt.h"
#include "app/session/installedgame.h"
#include "app/session/workbench.h"
#include "app/shipping/exporting.h"
#include "app/shipping/kitdialog.h"
#include "app/widgets/plaintext.h"
#include "app/work/modaltask.h"
#include "core/base/tr.h"
#include "core/mod/paths.h"
#include "core/shipping/shipment.h"

#include <QDir>

namespace itomaki {
namespace {

bool mayShowStandIns(Workbench &bench, const Item &item)
{
    const QList<Address> standIns = standInsOf(item.snapshot(), bench.session().storyboard());
    if (standIns.isEmpty())
        return true;
    const int answer = ask(&bench, Tr::tr("The mod still has %n stand-in(s).", nullptr, int(standIns.size())),
                           Tr::tr("The cover and the screens would show them in place of your own text and art."),
                           {Tr::tr("Go to the First"), Tr::tr("Make the Kit Anyway")});
    if (answer == 0)
        bench.session().reveal(standIns.first());
    return answer == 1;
}

void writeKit(Workbench &bench, const Item &item, const KitSettings &settings, const QString &name)
{
    const QString folder = chooseFolderFor(&bench, Tr::tr("Choose Where to Put the Kit's Folder"), "kit", name);
    if (folder.isEmpty())
        return;
    const ModalTask task{&bench, Tr::tr("Making the kit..."), Tr::tr("The kit was not written.")};
    const auto plan = task.read([&](const Progress &progress) { return planKit(item, settings, folder, progress); });
    if (plan && deliverAsking(task, *plan))
        announce(&bench,
                 Tr::tr("The kit is in %1").arg(QDir::toNativeSeparators(plan->folder)) + "\n\n"
                     + Tr::tr("Next, install the mod and open the Workshop uploader in the game's mods menu. Give it "
                              "cover.png as the preview, and paste in description.txt. The screens are added on the "
                              "mod's page in Steam."),
                 folder);
}

} // namespace

void makeKit(Workbench &bench)
{
    Session &session = bench.session();
    const Result<KitSettings> settings =
        ModalTask{&bench, Tr::tr("Reading..."), Tr::tr("The kit was not written.")}.read(
            [item = session.item()](const Progress &) { return kitSettingsOf(item); });
    if (!settings)
        return;
    const std::optional<Translation> translation =
        chooseTranslation(session, &bench, Tr::tr("In which language is the page?"));
    if (!translation)
        return;
    const QString language = translation->language();
    const Item item = shippedItem(session.item(), *translation, InstalledGame::of(session).text(), false);
    if (!mayShowStandIns(bench, item))
        return;

    KitDialog dialog(item, *settings, &bench);
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (dialog.settings() != *settings) {
        const Status kept = session.project().edit(Tr::tr("Adjust the Kit"), session.current(), [&](Snapshot &edited) {
            return keepKitSettings(edited, item.file(), dialog.settings());
        });
        if (!kept)
            session.notify(kept.message());
    }
    KitSettings chosen = dialog.settings();
    chosen.release = lastRelease(session.item(), language);
    writeKit(bench, item, chosen, stemIn(item, language) + "-kit");
}

} // namespace itomaki
