#include "app/forms/formsfeature.h"

#include "app/common/filecommands.h"
#include "app/common/piececommands.h"
#include "app/common/storycommands.h"
#include "app/forms/findpage.h"
#include "app/forms/formpage.h"
#include "app/forms/helppane.h"
#include "app/forms/notepane.h"
#include "core/base/tr.h"
#include "core/packs/members.h"
#include "core/project/formedits.h"
#include "core/project/labels.h"
#include "core/project/notes.h"

#include <QBoxLayout>
#include <QMenu>

namespace itomaki {

namespace {

QWidget *createFormWithHelp(Session &session)
{
    auto *page = new QWidget;
    auto *form = new FormPage(session);
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(form, 1);
    layout->addWidget(new NotePane(session));
    layout->addWidget(new HelpPane(session, page));
    page->setFocusProxy(form);
    return page;
}

Item currentOwner(const Session &session)
{
    return ownerOf(session.snapshot(), session.current().file);
}

/// Adds the first of the mystery's cards or endings that is not in use.
void addFirstUnused(Session &session, const QList<int> &used, int most, void (*add)(Session &, int),
                    const QString &whenFull)
{
    int index = 0;
    while (used.contains(index))
        ++index;
    if (index < most)
        add(session, index);
    else
        session.notify(whenFull);
}

} // namespace

void addForms(Workbench &bench)
{
    Session &session = bench.session();
    bench.addPage(PageArea::Side, "form", Tr::tr("Form"), "edit", [&session] { return createFormWithHelp(session); });
    bench.addCommand(MenuGroup::ViewPages, {"view/form", Tr::tr("Form"), "edit", Qt::CTRL | Qt::Key_0},
                     [&bench] { bench.showPage("form")->setFocus(Qt::ShortcutFocusReason); });
    bench.addCommand(MenuGroup::TextRevise,
                     {"writeNote", Tr::tr("Write a &Note on This Part"), "sticky", Qt::CTRL | Qt::Key_M},
                     [&session] { session.reveal(noteOn(session.snapshot(), session.current())); });

    const auto mystery = [&session] { return Mystery(session.snapshot(), session.story().file()); };

    using enum MenuGroup;
    const QList<QAction *> forMysteries{
        bench.addCommand(MysteryAdd, {"addStep", Tr::tr("Add a &Step"), "step"},
                         [&] { addStepAt(session, &bench, usualStepRow(session.snapshot(), session.story().file())); }),
        bench.addCommand(MysteryAdd, {"addCard", Tr::tr("Add a C&ard"), "card"},
                         [&session, mystery] {
                             addFirstUnused(session, mystery().cards(), keys::maxCards, addCardAt,
                                            Tr::tr("A mystery can have two cards at most."));
                         }),
        bench.addCommand(MysteryAdd, {"addEnding", Tr::tr("Add an End&ing"), "ending"},
                         [&session, mystery] {
                             addFirstUnused(session, mystery().endings(), keys::maxEndings, addEndingAt,
                                            Tr::tr("A mystery can have three endings at most."));
                         }),
        bench.addCommand(MysteryAdd, {"addBoss", Tr::tr("Add &Boss Fight..."), "enemy"},
                         [&] { askForBossFight(session, &bench); }),
        bench.addCommand(MysteryAdd, {"addChoice", Tr::tr("Add a &Choice That Decides the Ending..."), "ending"},
                         [&] { askForEndingChoice(session, &bench); }),
        bench.addCommand(MysteryAdd, {"addEvent", Tr::tr("Add an &Unlinked Event..."), "event"},
                         [&] { askForUnlinkedEvent(session, &bench); }),
    };
    QAction *personal =
        bench.addCommand(MysteryAdd, {"addPersonalEvent", Tr::tr("Add a Pe&rsonal Event..."), "character"},
                         [&] { askForPersonalEvent(session, &bench, currentOwner(session).file()); });
    QAction *rename =
        bench.addCommand(MysteryFiles, {"renameFile", Tr::tr("Re&name or Move This File..."), "edit", Qt::Key_F2},
                         [&] { askToRename(session, &bench, QString(session.current().file)); });
    QAction *remove = bench.addCommand(MysteryFiles, {"deleteFile", Tr::tr("&Delete This File..."), "remove"},
                                       [&] { askToDelete(session, &bench, QString(session.current().file)); });

    const auto enable = [=, &session] {
        personal->setEnabled(currentOwner(session).kind() == Kind::Character);
        rename->setEnabled(session.snapshot().file(session.current().file) != nullptr);
        for (QAction *action : forMysteries)
            action->setEnabled(session.isMystery());
        remove->setEnabled(session.current().file != session.item().file());
    };
    QObject::connect(&session.project(), &Project::opened, remove, enable);
    QObject::connect(&session, &Session::currentChanged, remove, enable);
}

void addFind(Workbench &bench)
{
    Session &session = bench.session();
    bench.addPage(PageArea::Drawer, "find", Tr::tr("Find and replace"), "find",
                  [&session] { return new FindPage(session); });
    bench
        .addCommand(MenuGroup::EditFind, {"find", Tr::tr("&Find and Replace"), "find"},
                    [&bench] { qobject_cast<FindPage *>(bench.showPage("find"))->startSearch(); })
        ->setShortcuts({QKeySequence::Find, Qt::CTRL | Qt::Key_H});
}

void showPartMenu(Workbench &bench, const Address &part, QPoint globalPosition)
{
    QMenu menu(&bench);
    const auto offer = [&](const QStringList &names) {
        for (const QString &name : names)
            menu.addAction(bench.command(name));
    };
    if (const std::optional<int> step = part.step()) {
        menu.addAction(Tr::tr("&Insert a Step Before This One"), &bench,
                       [&bench, step] { addStepAt(bench.session(), &bench, *step); });
        menu.addAction(Tr::tr("&Remove This Step"), &bench, [&bench, step] {
            removeRow(bench.session(), {bench.session().story().file(), "progress"}, *step);
        });
        menu.addSeparator();
    }
    addPieceActions(menu, bench.session(), &bench, part);
    offer({"writeNote"});
    menu.addSeparator();
    const Snapshot &snapshot = bench.session().snapshot();
    if (canMoveEvent(snapshot, part.file))
        offer({"moveEvent"});
    if (snapshot.isPack() && (part.isNull() || part.file == packFile))
        offer({"addToPack/event", "addToPack/enemy", "addToPack/character", "addToPack/mystery", "importToPack"});
    else if (snapshot.file(part.file) && snapshot.file(part.file)->isIto()
             && snapshot.document(part.file).kind() == Kind::Character)
        offer({"addPersonalEvent"});
    else if (part.isNull() || !part.section.isEmpty())
        offer({"addStep", "addCard", "addEnding", "addBoss", "addChoice", "addEvent"});
    if (snapshot.file(part.file) && (part.section.isEmpty() || (part.section == "mystery" && snapshot.isPack())))
        offer({"renameFile", "deleteFile"});
    menu.exec(globalPosition);
}

} // namespace itomaki
