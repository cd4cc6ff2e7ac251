#include "app/commands/packcommands.h"

#include "app/commands/storycommands.h"
#include "app/dialogs/filedialogs.h"
#include "app/dialogs/prompts.h"
#include "app/session/attempt.h"
#include "app/widgets/icons.h"
#include "app/widgets/plaintext.h"
#include "core/base/tr.h"
#include "core/edits/links.h"
#include "core/mod/labels.h"
#include "core/mod/paths.h"
#include "core/packs/members.h"

#include <QMenu>

namespace itomaki {
namespace {

void askToMoveEvent(Session &session, QWidget *parent, const QString &file, const QString &mystery)
{
    QStringList links;
    for (const Address &link : linksTo(session.snapshot(), file))
        links.append(addressLabel(session.snapshot(), link));
    if (!links.isEmpty()
        && ask(parent, Tr::tr("Move %1?").arg(fileTitle(session.snapshot(), file)),
               Tr::tr("These fields point to it, and will be emptied:") + '\n' + shortList(links), {Tr::tr("Move")})
            != 0)
        return;
    addFiles(session, parent, Tr::tr("Move"), {file},
             [&](Snapshot &edited) { return moveEvent(edited, file, mystery); });
    if (!mystery.isEmpty() && !session.snapshot().file(file))
        session.notify(Tr::tr("Nothing leads to %1 yet. Drag it onto a step in the outline, or link it on the map.")
                           .arg(fileTitle(session.snapshot(), session.current().file)));
}

} // namespace

void askForNewMember(Session &session, QWidget *parent, Kind kind)
{
    const QString templateName = kind == Kind::Mystery ? QString("short") : kindSpec(kind).section;
    if (const QString title = askForTitle(parent, kind); !title.isEmpty())
        addFiles(session, parent, Tr::tr("Add %1").arg(title), {packFile},
                 [&](Snapshot &edited) { return addNewItem(edited, templateName, title); });
}

void askToImportMembers(Session &session, QWidget *parent)
{
    const QStringList paths =
        askForFiles(parent, Tr::tr("Import into the Pack"), lastFolder("import"), Tr::tr("Mods (*.ito)"));
    if (paths.isEmpty())
        return;
    setLastFolder("import", folderOf(paths.first()));
    const auto import = [paths](Snapshot &edited) { return importItems(edited, paths); };
    if (const Result<QString> first = attemptDiskEdit(session, parent, Tr::tr("Import"), {packFile}, import))
        revealFile(session, *first);
}

void duplicateMember(Session &session, QWidget *parent, const QString &file)
{
    addFiles(session, parent, Tr::tr("Duplicate"), {file},
             [file](Snapshot &edited) { return duplicateItem(edited, file); });
}

void addMoveActions(QMenu &menu, Session &session, QWidget *parent, const QString &file)
{
    const Snapshot &pack = session.snapshot();
    if (!canMoveEvent(pack, file))
        return;
    const auto add = [&](const QString &iconName, const QString &text, const QString &mystery) {
        menu.addAction(icon(iconName), text, parent, [=, &session] { askToMoveEvent(session, parent, file, mystery); });
    };
    if (!isMember(pack, file))
        add("pack",
            pack.document(file).kind() == Kind::Enemy ? Tr::tr("The Pack's Own Enemies")
                                                      : Tr::tr("The Pack's Random Events"),
            {});
    const QString owner = ownerOf(pack, file).file();
    for (const Item &item : itemsOf(pack)) {
        if (item.kind() == Kind::Mystery && item.file() != owner)
            add("mystery", withoutMnemonic(itemTitle(item)), item.file());
    }
}

} // namespace itomaki
