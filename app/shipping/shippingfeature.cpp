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

void installOpenMod(Workbench &bench)
{
    if (const std::optional<Shipment> shipment = prepareShipment(bench, Tr::tr("Install Anyway")))
        installInGame(bench, shipment->mod, bench.session().project().savedItem().file(),
                      !shipment->language.isEmpty());
}

void uninstallOpenMod(Workbench &bench)
{
    const Project &project = bench.session().project();
    uninstallFromGame(bench, project.item(), project.savedItem().file(), bench.session().translator().language());
}

} // namespace

void addShipping(Workbench &bench)
{
    const auto add = [&bench](const MenuCommand &command, const QString &tip, void (*run)(Workbench &)) {
        bench.addCommand(MenuGroup::FileShare, command, [&bench, run] { run(bench); })->setStatusTip(tip);
    };
    add({"export", Tr::tr("&Export..."), "export", Qt::CTRL | Qt::Key_E, true},
        Tr::tr("Write the mod and everything it uses to a folder, ready for the game."), exportToFolder);
    add({"exportZip", Tr::tr("Export to a &Zip..."), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_E},
        Tr::tr("Pack the mod into one file to send to players."), exportToZip);
    add({"kit", Tr::tr("&Kit for the Mod's Page..."), "picture"},
        Tr::tr("Make a cover, screens and a description for the Workshop."), makeKit);
    bench.addCommand(MenuGroup::FileShare, {"tryInGame", Tr::tr("&Try It in the Game"), "install", Qt::Key_F9, true},
                     [trial = new GameTrial(bench)] { trial->run(); });
    add({"install", Tr::tr("&Install"), "install", Qt::CTRL | Qt::Key_I},
        Tr::tr("Put the mod into the game on this computer, or update it there."), installOpenMod);
    add({"uninstall", Tr::tr("&Uninstall...")}, Tr::tr("Take the mod out of the game on this computer."),
        uninstallOpenMod);
    add({.name = "gameFolder", .text = Tr::tr("&Game's Folder..."), .icon = "folder", .needsProject = false},
        Tr::tr("See or change where mysteries are installed."), reviewGameFolder);
    add({.name = "dataFolder", .text = Tr::tr("Game's &Data Folder..."), .needsProject = false},
        Tr::tr("See or change where events, enemies and characters are installed."), reviewDataFolder);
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
