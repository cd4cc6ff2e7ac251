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

/// Returns whether a pack is open afterwards.
bool growIntoPackIfNeeded(Workbench &bench)
{
    const Item item = bench.session().item();
    if (item.isPack())
        return true;
    const QString title = askText(&bench, Tr::tr("Make It a Pack"),
                                  Tr::tr("A pack is a new folder, which gets this mod as it is now. The original stays "
                                         "as it was last saved. What is the pack called?"),
                                  Tr::tr("%1 PACK").arg(itemTitle(item)));
    const QString folder =
        title.isEmpty() ? QString() : chooseFolder(&bench, Tr::tr("Choose Where to Put the Pack's Folder"), "copies");
    if (folder.isEmpty())
        return false;
    const ModalTask task{&bench, Tr::tr("Saving..."), Tr::tr("The pack was not created.")};
    const Result<Item> pack = task.write([&](const Progress &progress) {
        const Result<Item> grown = growIntoPack(item, folder, title);
        const Status saved = grown ? saveNew(*grown, progress) : grown.error();
        return saved ? grown : saved.error();
    });
    if (pack)
        ExternalEditsKeeper::of(bench.session()).handOver(*pack);
    if (!pack || !bench.loadFile(pack->diskPath()))
        return false;
    bench.session().notify(Tr::tr("Saved in %1.").arg(QDir::toNativeSeparators(pack->diskPath())));
    return true;
}

void addAddingCommands(Workbench &bench)
{
    const auto isPack = [&bench](const Address &part) {
        return bench.session().item().isPack() && (part.isNull() || part.file == packFile);
    };
    const auto add = [&](Kind kind, const QString &text, const QKeySequence &shortcut = {}) {
        bench.addCommand(MenuGroup::PackAdd,
                         {.name = "addToPack/" + kindSpec(kind).section,
                          .text = text,
                          .icon = kindIconName(kind),
                          .shortcut = shortcut,
                          .isForPart = isPack},
                         [&bench, kind] {
                             if (growIntoPackIfNeeded(bench))
                                 askForNewMember(bench.session(), &bench, kind);
                         });
    };
    add(Kind::Event, Tr::tr("Add a Random &Event..."), Qt::CTRL | Qt::SHIFT | Qt::Key_N);
    add(Kind::Enemy, Tr::tr("Add an E&nemy..."));
    add(Kind::Character, Tr::tr("Add a &Character..."));
    add(Kind::Mystery, Tr::tr("Add a &Mystery..."));
    bench.addCommand(MenuGroup::PackAdd,
                     {.name = "importToPack", .text = Tr::tr("&Import..."), .icon = "open", .isForPart = isPack},
                     [&bench] {
                         if (growIntoPackIfNeeded(bench))
                             askToImportMembers(bench.session(), &bench);
                     });
}

void addMoveMenu(Workbench &bench)
{
    Session &session = bench.session();
    auto *menu = new QMenu(&bench);
    QAction *move = bench.addCommand(
        MenuGroup::PackMove,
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
    QAction *grow = bench.addCommand(MenuGroup::PackWhole, {"makePack", Tr::tr("Make It a &Pack..."), "pack"},
                                     [&bench] { growIntoPackIfNeeded(bench); });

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
