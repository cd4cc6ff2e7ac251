#include "app/safety/savecommands.h"

#include "app/dialogs/filedialogs.h"
#include "app/widgets/plaintext.h"
#include "app/work/modaltask.h"
#include "core/base/tr.h"
#include "core/disk/loading.h"
#include "core/mod/paths.h"
#include "core/safety/modcopy.h"
#include "core/safety/saving.h"
#include "core/shipping/delivery.h"

#include <QDir>
#include <QStandardPaths>

namespace itomaki {
namespace {

bool wantsAnotherFolder(Workbench &bench, const Error &cause)
{
    if (cause.isCancel) {
        bench.session().notify(Tr::tr("The mod was not saved."));
        return false;
    }
    const QString comfort =
        Tr::tr("Your changes are still in the editor. Save As takes the whole mod to another folder.");
    return ask(&bench, Tr::tr("The mod could not be saved."), cause.message + "\n\n" + comfort, {Tr::tr("Save &As...")})
        == 0;
}

WithoutVersion askingFirst(QWidget *parent)
{
    return [parent](const Error &cause) {
        return ModalTask::askFromWork([&] {
            return ask(parent, Tr::tr("Save without keeping what this replaces?"), cause.message, {Tr::tr("&Save")})
                == 0;
        });
    };
}

QString askWhereToSave(QWidget *parent, const Item &item)
{
    const Snapshot &snapshot = item.snapshot();
    const bool atHome = !snapshot.root().isEmpty() && QFileInfo::exists(snapshot.root());
    const QString start =
        atHome ? snapshot.root() : QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return askForFolder(
        parent, Tr::tr("Choose a Folder for %1 and Its Files").arg(item.isPack() ? item.stem() : nameOf(item.file())),
        start);
}

bool agreesToCopy(QWidget *parent, const ModCopy &copy)
{
    if (!copy.unreadable.isEmpty()
        && ask(parent,
               Tr::tr("%n file(s) can no longer be read, and cannot be taken along.", nullptr,
                      int(copy.unreadable.size())),
               shortList(copy.unreadable), {Tr::tr("&Save the Rest")})
            != 0)
        return false;
    return copy.replaced.isEmpty()
        || ask(parent,
               Tr::tr("Replace %n file(s) in %1?", nullptr, int(copy.replaced.size()))
                   .arg(QDir::toNativeSeparators(copy.mod.root())),
               shortList(copy.replaced), {Tr::tr("&Replace")})
        == 0;
}

} // namespace

bool saveInPlace(Workbench &bench, const std::function<bool()> &saveHere)
{
    Project &project = bench.session().project();
    const Snapshot before = project.saved();
    const Snapshot after = project.snapshot();
    ModalTask saving{&bench, Tr::tr("Saving...")};
    if (constexpr int manyFiles = 50; changesBetween(before, after).size() < manyFiles)
        saving.dialogDelay = ModalTask::whileTyping;
    const Status saved = saving.write(
        [&](const Progress &progress) { return saveChanges(before, after, askingFirst(&bench), progress); });
    if (!saved)
        return wantsAnotherFolder(bench, saved.error()) && saveElsewhere(bench, saveHere);
    project.markSaved(after);
    bench.session().notify(Tr::tr("Saved."));
    return true;
}

bool saveElsewhere(Workbench &bench, const std::function<bool()> &saveHere)
{
    Project &project = bench.session().project();
    for (;;) {
        QString folder = askWhereToSave(&bench, project.item());
        if (folder.isEmpty())
            return false;
        if (isHomeOf(project.saved(), folder))
            return saveHere();
        // A pack is a folder of its own, and would be lost among other things.
        if (project.item().isPack() && !QDir(folder).isEmpty() && !isPackFolder(folder))
            folder = unusedFolder(folder, project.item().stem());
        const ModalTask saving{&bench, Tr::tr("Saving...")};
        const Result<ModCopy> copy =
            saving.read([item = project.item(), folder](const Progress &) { return planCopy(item, folder); });
        if (!copy || !agreesToCopy(&bench, *copy))
            return false;
        const Result<Snapshot> written =
            saving.write([&](const Progress &progress) { return writeCopy(*copy, askingFirst(&bench), progress); });
        if (written) {
            project.markSavedAs(*written);
            bench.session().notify(Tr::tr("Saved in %1.").arg(QDir::toNativeSeparators(folder)));
            return true;
        }
        if (!wantsAnotherFolder(bench, written.error()))
            return false;
    }
}

} // namespace itomaki
