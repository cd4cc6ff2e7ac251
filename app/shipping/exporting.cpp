#include "app/shipping/exporting.h"

#include "app/common/prompts.h"
#include "app/work/longwork.h"
#include "core/project/labels.h"
#include "core/screens/storyboard.h"
#include "core/shipping/export.h"
#include "core/shipping/steam.h"

#include <QFileDialog>

namespace itomaki {
namespace {

LongWork exportWork(Workbench &bench)
{
    return {&bench, Tr::tr("Exporting..."), Tr::tr("The mystery was not exported.")};
}

QString chooseZip(Workbench &bench, const Item &mod)
{
    QFileDialog dialog(&bench, Tr::tr("Export to a Zip"), lastFolder("export"), Tr::tr("Zip files (*.zip)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("zip");
    dialog.selectFile(stemOf(mod.file()) + ".zip");
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

bool isClearOfStandIns(Workbench &bench, const Item &mod, const QString &anyway)
{
    const QList<Address> standIns = standInsOf(mod.snapshot(), bench.session().storyboard());
    if (standIns.isEmpty())
        return true;
    constexpr int mostListed = 16;
    constexpr int longest = 80;
    QStringList lines;
    for (const Address &field : standIns.mid(0, mostListed))
        lines.append(QChar(u'•') + (' ' + addressLabel(mod.snapshot(), field).left(longest)));
    if (standIns.size() > mostListed)
        lines.append(Tr::tr("…and %n more", nullptr, int(standIns.size() - mostListed)));
    const int answer =
        ask(&bench,
            Tr::tr("Players would get %n stand-in(s) instead of your own text and art:", nullptr, int(standIns.size())),
            lines.join('\n'), {Tr::tr("Go to the First"), anyway});
    if (answer == 0)
        bench.session().reveal(standIns.first());
    return answer == 1;
}

bool isClearOfErrors(Workbench &bench, const Item &mod, const QString &anyway)
{
    // The session's problems may be a keystroke old.
    const LongWork check{&bench, Tr::tr("Checking the mystery..."), Tr::tr("This cannot be sent to the game.")};
    const std::optional<Problems> errors =
        check.prepare([&mod, game = bench.session().gameText()](const Progress &) -> Result<Problems> {
            if (const Result<QStringList> files = shippedFiles(mod); !files)
                return files.error();
            return blockingProblems(mod, game);
        });
    if (!errors || errors->isEmpty())
        return errors.has_value();

    constexpr int longest = 400;
    const Problem &first = errors->first();
    const int answer =
        ask(&bench, Tr::tr("The mystery has %n error(s) that players would run into.", nullptr, int(errors->size())),
            addressLabel(mod.snapshot(), first.address).left(longest) + '\n' + first.message.left(longest),
            {Tr::tr("Show the Error"), anyway});
    if (answer == 0)
        bench.session().reveal(first.address);
    return answer == 1;
}

} // namespace

bool isClearToShip(Workbench &bench, const Item &mod, const QString &anyway)
{
    return isClearOfErrors(bench, mod, anyway) && isClearOfStandIns(bench, mod, anyway);
}

void exportToFolder(Workbench &bench)
{
    const Item mod = bench.session().item();
    if (!isClearToShip(bench, mod, Tr::tr("Export Anyway")))
        return;
    const QString chosen = chooseFolder(&bench, Tr::tr("Choose the Folder to Export Into"), "export");
    if (chosen.isEmpty())
        return;
    // Someone who picks an earlier export's `mystery` folder does not want a second one inside it.
    const Result<QString> above = gameFolderAt(chosen);
    const QString folder = above ? *above : chosen;

    const LongWork work = exportWork(bench);
    const auto plan = work.prepare([&](const Progress &progress) { return planExport(mod, folder, progress); });
    if (!plan)
        return;
    const QString shown = QDir::toNativeSeparators(plan->folder);
    if (!plan->replaced.isEmpty()
        && !confirmLoss(&bench, Tr::tr("Replace %n file(s) in %1?", nullptr, int(plan->replaced.size())).arg(shown),
                        Tr::tr("What is there now differs from your mystery:") + '\n' + shortList(plan->replaced),
                        Tr::tr("Replace")))
        return;
    if (!work.run([&](const Progress &progress) { return deliver(*plan, progress); }))
        return;
    announce(&bench,
             Tr::tr("Exported %n file(s) to %1", nullptr, int(plan->fileCount)).arg(shown) + "\n\n"
                 + Tr::tr("To play, copy this “mystery” folder into the game's folder, where it joins the one that "
                          "is there. Install does that for you."),
             folder);
}

void exportToZip(Workbench &bench)
{
    const Item mod = bench.session().item();
    const QString path = isClearToShip(bench, mod, Tr::tr("Export Anyway")) ? chooseZip(bench, mod) : QString();
    if (path.isEmpty())
        return;
    const QString folder = QFileInfo(path).absolutePath();
    setLastFolder("export", folder);
    // The file dialog has asked about replacing an old zip.
    const WithoutVersion asked = [](const Error &) { return true; };
    const auto count =
        exportWork(bench).run([&](const Progress &progress) { return exportZip(mod, path, progress, asked); });
    if (!count)
        return;
    announce(&bench,
             Tr::tr("Exported %n file(s) to %1", nullptr, int(*count)).arg(QDir::toNativeSeparators(path)) + "\n\n"
                 + Tr::tr("This zip is all that players need. They unpack it into the game's folder."),
             folder);
}

} // namespace itomaki
