#include "app/shipping/exporting.h"

#include "app/commands/installing.h"
#include "app/dialogs/filedialogs.h"
#include "app/dialogs/prompts.h"
#include "app/preview/previewpane.h"
#include "app/session/attempt.h"
#include "app/session/installedgame.h"
#include "app/widgets/plaintext.h"
#include "app/work/modaltask.h"
#include "core/screens/storyboard.h"
#include "core/shipping/export.h"
#include "core/shipping/publishing.h"
#include "core/shipping/shipment.h"
#include "core/shipping/steam.h"

#include <QDir>

namespace itomaki {
namespace {

ModalTask exportTask(Workbench &bench)
{
    return {&bench, Tr::tr("Writing..."), Tr::tr("Nothing was written.")};
}

QString whereFoldersGo(const Item &mod)
{
    QStringList sentences;
    for (const QString &kindFolder : kindFoldersOf(mod))
        sentences.append(
            goesIntoGameFolder(mod, kindFolder)
                ? Tr::tr("The folder “%1” goes into the game's folder.").arg(kindFolder)
                : Tr::tr("The folder “%1” goes into %2.").arg(kindFolder, QString(R"(%LOCALAPPDATA%\wohgame)")));
    return sentences.join(' ');
}

Status keepCredit(Workbench &bench, const Translation &translation)
{
    const Item item = bench.session().item();
    if (const Result<Translation> stored = Translation::read(item, translation.language());
        stored && stored->translator() == translation.translator())
        return ok();
    return attemptEdit(bench.session(), &bench, Tr::tr("Credit the Translator"), {},
                       [&](Snapshot &edited) { return translation.store(edited, item.file()); });
}

void exportToFolder(Workbench &bench, const Item &mod)
{
    const QString chosen = chooseFolder(&bench, Tr::tr("Choose the Folder for the Players' Files"), "export");
    if (chosen.isEmpty())
        return;
    // Someone who picks an earlier export's `mystery` or `custom` folder does not want a second one inside it.
    const Result<QString> above = dataFolderAt(chosen);
    const QString folder = above ? *above : chosen;

    const ModalTask task = exportTask(bench);
    const auto plan = task.read([&](const Progress &progress) { return planExport(mod, folder, progress); });
    if (!plan)
        return;
    if (!deliverAsking(task, *plan))
        return;
    announce(&bench,
             Tr::tr("Saved %n file(s) in %1", nullptr, int(plan->fileCount)).arg(QDir::toNativeSeparators(plan->folder))
                 + "\n\n" + whereFoldersGo(mod),
             folder);
}

void exportToZip(Workbench &bench, const Item &mod, const QString &name)
{
    const QString path = askForTarget(&bench, Tr::tr("Save the Zip"), lastFolder("export") + '/' + name + ".zip",
                                      Tr::tr("Zip files (*.zip)"));
    if (path.isEmpty())
        return;
    const QString folder = QFileInfo(path).absolutePath();
    setLastFolder("export", folder);
    // The file dialog has asked about replacing an old zip.
    const WithoutVersion asked = [](const Error &) { return true; };
    const auto count =
        exportTask(bench).write([&](const Progress &progress) { return exportZip(mod, path, progress, asked); });
    if (!count)
        return;
    announce(&bench,
             Tr::tr("Saved %n file(s) in %1", nullptr, int(*count)).arg(QDir::toNativeSeparators(path)) + "\n\n"
                 + Tr::tr("This zip is all that players need.") + ' ' + whereFoldersGo(mod),
             folder);
}

/// False if nothing was written.
bool publish(Workbench &bench, const Item &mod, const Milestone &release, bool standsBeside)
{
    const Item item = bench.session().item();
    const ModalTask task = exportTask(bench);
    if (!task.read([&](const Progress &) { return checkRelease(item, mod, release); }))
        return false;
    const QString folder = chooseFolderFor(&bench, Tr::tr("Choose Where to Put the Release's Folder"), "release",
                                           releaseStem(item, release));
    const auto plan = folder.isEmpty() ? cancelled() : task.read([&](const Progress &progress) {
        return planPublication(item, mod, release, standsBeside, folder, progress);
    });
    if (!plan || !deliverAsking(task, plan->delivery))
        return false;
    bench.session().project().edit({}, {}, [&plan](Snapshot &edited) { applyChanges(edited, plan->record); });
    if (!bench.save())
        bench.session().notify(Tr::tr("Save the mod, or its history will not have this release."));
    announce(
        &bench,
        Tr::tr("Version %1 is in %2").arg(release.name, QDir::toNativeSeparators(folder)) + "\n\n"
            + Tr::tr(
                  "Give players %1 and readme.txt. The cover, the screens and the other texts are for the mod's page.")
                  .arg(plan->zipName),
        folder);
    return true;
}

/// False if the dialog should come back, with all that was typed into it.
bool share(Workbench &bench, const ShareDialog &dialog)
{
    Session &session = bench.session();
    const Translation translation = dialog.translation();
    const QString &language = translation.language();
    if (!language.isEmpty()) {
        besideSetting.set(dialog.standsBeside());
        if (!keepCredit(bench, translation))
            return true;
    }
    const Item mod = shippedItem(session.item(), translation, InstalledGame::of(session).text(),
                                 dialog.standsBeside() && dialog.destination() != Destination::Release);
    switch (dialog.destination()) {
    case Destination::Zip:
        exportToZip(bench, mod, stemIn(session.item(), language));
        break;
    case Destination::Release:
        return publish(bench, mod, dialog.release(), dialog.standsBeside());
    case Destination::Game:
        installInGame(bench, mod, session.project().savedItem().file(), !language.isEmpty());
        break;
    case Destination::Folder:
        exportToFolder(bench, mod);
        break;
    }
    return true;
}

} // namespace

bool deliverAsking(const ModalTask &task, const Delivery &plan)
{
    const QStringList lost = plan.replaced + plan.removals;
    return (lost.isEmpty()
            || confirmLoss(task.parent,
                           Tr::tr("Replace %n file(s) in %1?", nullptr, int(lost.size()))
                               .arg(QDir::toNativeSeparators(plan.folder)),
                           Tr::tr("These differ from what is written now, or are no longer a part of it:") + '\n'
                               + shortList(lost),
                           Tr::tr("Replace")))
        && task.write([&plan](const Progress &progress) { return deliver(plan, progress); });
}

void shareMod(Workbench &bench, Destination proposed)
{
    // What the dialog leads to is edited on the screen.
    bench.preview().stopPlaying();
    ShareDialog dialog(bench.session(), proposed, &bench);
    while (dialog.exec() == QDialog::Accepted && !share(bench, dialog)) {
    }
}

} // namespace itomaki
