#include "app/shipping/shippingfeature.h"

#include "app/commands/installing.h"
#include "app/dialogs/prompts.h"
#include "app/shipping/exporting.h"
#include "app/shipping/kitcommand.h"
#include "app/shipping/trial.h"
#include "app/work/modaltask.h"
#include "core/shipping/unpacking.h"

#include <QAction>
#include <QDir>
#include <QInputDialog>

namespace itomaki {
namespace {

QString chooseAmongUnpacked(Workbench &bench, const QString &parent, const QStringList &paths)
{
    if (paths.size() == 1)
        return paths.first();
    if (QString pack = packHolding(paths); !pack.isEmpty())
        return pack;
    QStringList names;
    for (const QString &path : paths)
        names.append(QDir::toNativeSeparators(QDir(parent).relativeFilePath(path)));
    QInputDialog dialog(&bench);
    dialog.setWindowTitle(Tr::tr("Open"));
    dialog.setLabelText(Tr::tr("The zip held several, and all are unpacked. Which one do you want to open?"));
    dialog.setOption(QInputDialog::UseListViewForComboBoxItems);
    dialog.setComboBoxItems(names);
    return dialog.exec() == QDialog::Accepted ? paths.value(names.indexOf(dialog.textValue())) : QString();
}

void uninstallOpenMod(Workbench &bench)
{
    const Project &project = bench.session().project();
    uninstallFromGame(bench, project.item(), project.savedItem().file(), bench.session().translator().language());
}

} // namespace

void addShipping(Workbench &bench)
{
    using enum MenuGroup;
    const auto sharing = [&bench](Destination proposed) { return [&bench, proposed] { shareMod(bench, proposed); }; };
    bench.addCommand(ShareMod, {"tryInGame", Tr::tr("&Try It in the Game"), "install", Qt::Key_F9, true},
                     [trial = new GameTrial(bench)] { trial->run(); });
    bench.addCommand(ShareMod, {"share", Tr::tr("&Share with Players..."), "export", Qt::CTRL | Qt::Key_E, true},
                     sharing(Destination::Zip));
    bench.addCommand(Unlisted, {"publish", Tr::tr("&Publish a Release..."), "export"}, sharing(Destination::Release));
    bench.addCommand(SharePages, {"kit", Tr::tr("Make a &Kit for the Workshop..."), "picture"},
                     [&bench] { makeKit(bench); });
    bench.addCommand(Unlisted, {"install", Tr::tr("&Install..."), "install", Qt::CTRL | Qt::Key_I},
                     sharing(Destination::Game));
    bench.addCommand(Unlisted, {"uninstall", Tr::tr("&Uninstall...")}, [&bench] { uninstallOpenMod(bench); });
}

QString unpackForEditing(Workbench &bench, const QString &zipPath)
{
    const ModalTask task{&bench, Tr::tr("Unpacking..."), Tr::tr("The zip was not unpacked.")};
    if (!task.read([&](const Progress &) { return checkZip(zipPath); }))
        return {};
    const QString parent = chooseFolder(&bench, Tr::tr("Choose Where to Unpack the Zip"), "copies");
    if (parent.isEmpty())
        return {};
    const auto paths = task.write([&](const Progress &progress) { return unpackZip(zipPath, parent, progress); });
    return paths ? chooseAmongUnpacked(bench, parent, *paths) : QString();
}

} // namespace itomaki
