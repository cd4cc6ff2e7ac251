#include "app/pack/packfeature.h"

#include "app/commands/packcommands.h"
#include "app/dialogs/asking.h"
#include "app/dialogs/prompts.h"
#include "app/pack/overviewpage.h"
#include "app/session/externaleditskeeper.h"
#include "app/widgets/icons.h"
#include "app/widgets/plaintext.h"
#include "app/work/modaltask.h"
#include "core/base/tr.h"
#include "core/mod/labels.h"
#include "core/packs/members.h"
#include "core/safety/saving.h"

#include <QDir>
#include <QMenu>

namespace itomaki {
namespace {

void askToGrowIntoPack(Workbench &bench)
{
    const Item item = bench.session().item();
    const QString title = askText(&bench, Tr::tr("Make It a Pack"),
                                  Tr::tr("A pack is a new folder, which gets this mod as it is now. The original stays "
                                         "as it was last saved. What is the pack called?"),
                                  Tr::tr("%1 PACK").arg(itemTitle(item)));
    const QString folder =
        title.isEmpty() ? QString() : chooseFolder(&bench, Tr::tr("Choose Where to Put the Pack's Folder"), "copies");
    if (folder.isEmpty())
        return;
    const ModalTask task{&bench, Tr::tr("Saving..."), Tr::tr("The pack was not created.")};
    const Result<Item> pack = task.write([&](const Progress &progress) {
        const Result<Item> grown = growIntoPack(item, folder, title);
        const Status saved = grown ? saveNew(*grown, progress) : grown.error();
        return saved ? grown : saved.error();
    });
    if (pack)
        ExternalEditsKeeper::of(bench.session()).handOver(*pack);
    if (pack && bench.loadFile(pack->diskPath()))
        bench.session().notify(Tr::tr("Saved in %1.").arg(QDir::toNativeSeparators(pack->diskPath())));
}

void addAddingCommands(Workbench &bench)
{
    Session &session = bench.session();
    const auto addForPack = [&](MenuCommand command, const std::function<void()> &run) {
        command.isForPart = [](const Address &part) { return part.isNull() || part.file == packFile; };
        QAction *action = bench.addCommand(MenuGroup::StoryPack, command, run);
        QObject::connect(&session.project(), &Project::opened, action,
                         [action, &session] { action->setEnabled(session.item().isPack()); });
    };
    const auto add = [&](Kind kind, const QString &text) {
        addForPack({"addToPack/" + kindSpec(kind).section, text, kindIconName(kind)},
                   [&bench, kind] { askForNewMember(bench.session(), &bench, kind); });
    };
    add(Kind::Event, Tr::tr("Add a Random &Event..."));
    add(Kind::Enemy, Tr::tr("Add an E&nemy..."));
    add(Kind::Character, Tr::tr("Add a &Character..."));
    add(Kind::Mystery, Tr::tr("Add a &Mystery..."));
    addForPack({"importToPack", Tr::tr("&Import..."), "open"},
               [&bench] { askToImportMembers(bench.session(), &bench); });
}

void addMoveMenu(Workbench &bench)
{
    Session &session = bench.session();
    auto *menu = new QMenu(&bench);
    QAction *move = bench.addCommand(
        MenuGroup::StoryPack,
        {.name = "moveEvent",
         .text = Tr::tr("Move This Event or Enemy &To"),
         .needsProject = false,
         .isForPart = [&session](const Address &part) { return canMoveEvent(session.snapshot(), part.file); }},
        {});
    move->setMenu(menu);
    move->setEnabled(false);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [&bench, menu] {
        menu->clear();
        addMoveActions(*menu, bench.session(), &bench, QString(bench.session().current().file));
        if (menu->isEmpty())
            menu->addAction(Tr::tr("The pack has no mystery yet"))->setEnabled(false);
    });
    QObject::connect(&session, &Session::currentChanged, move, [&session, move](const Address &current) {
        move->setEnabled(canMoveEvent(session.snapshot(), current.file));
    });
}

} // namespace

void addPack(Workbench &bench)
{
    Session &session = bench.session();
    addAddingCommands(bench);
    addMoveMenu(bench);
    QAction *grow =
        bench.addCommand(MenuGroup::StoryPack, {"makePack", Tr::tr("Make It a Pac&k, to Add More..."), "pack"},
                         [&bench] { askToGrowIntoPack(bench); });

    Page *overview =
        bench.addPage({.name = "overview",
                       .title = Tr::tr("Overview"),
                       .icon = "pack",
                       .create = [&session] { return new OverviewPage(session); },
                       .claims = [](const Target &target) { return target.address == Address{packFile}; }});
    const auto offer = [&session, overview, grow] {
        overview->setOffered(session.item().isPack());
        grow->setEnabled(session.project().isOpen() && !session.item().isPack());
    };
    QObject::connect(&session.project(), &Project::opened, grow, offer);
    offer();
}

} // namespace itomaki
