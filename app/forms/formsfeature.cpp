#include "app/forms/formsfeature.h"

#include "app/forms/filecommands.h"
#include "app/forms/findpage.h"
#include "app/forms/formpage.h"
#include "app/forms/storycommands.h"
#include "core/base/tr.h"
#include "core/project/formedits.h"
#include "core/project/labels.h"

#include <QMenu>

namespace itomaki {

void addForms(Workbench &bench)
{
    Session &session = bench.session();
    bench.addPage(PageArea::Centre, "form", Tr::tr("Form"), "edit", [&session] { return new FormPage(session); });

    using enum MenuGroup;
    const QList<QAction *> forMysteries{
        bench.addCommand(MysteryAdd, {"addStep", Tr::tr("Add a &Step"), "step"},
                         [&] { addStepAt(session, &bench, usualStepRow(session.snapshot(), session.item().file())); }),
        bench.addCommand(MysteryAdd, {"addBoss", Tr::tr("Add &Boss Fight..."), "enemy"},
                         [&] { askForBossFight(session, &bench); }),
        bench.addCommand(MysteryAdd, {"addChoice", Tr::tr("Add a &Choice That Decides the Ending..."), "ending"},
                         [&] { askForEndingChoice(session, &bench); }),
    };
    bench.addCommand(MysteryFiles, {"renameFile", Tr::tr("Re&name or Move This File..."), "edit", Qt::Key_F2},
                     [&] { askToRename(session, &bench, QString(session.current().file)); });
    QAction *remove = bench.addCommand(MysteryFiles, {"deleteFile", Tr::tr("&Delete This File..."), "remove"},
                                       [&] { askToDelete(session, &bench, QString(session.current().file)); });

    const auto enable = [&session, forMysteries, remove] {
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
    bench.addPage(PageArea::BelowCentre, "find", Tr::tr("Find and replace"), "find",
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
        menu.addAction(Tr::tr("&Remove This Step"), &bench, [&bench, step] { removeStepAt(bench.session(), *step); });
        menu.addSeparator();
    }
    if (!part.isNull() && part.section.isEmpty())
        offer({"renameFile", "deleteFile"});
    else
        offer({"addStep", "addBoss", "addChoice"});
    menu.exec(globalPosition);
}

} // namespace itomaki
