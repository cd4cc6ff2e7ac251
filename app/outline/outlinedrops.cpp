#include "app/outline/outlinedrops.h"

#include "app/commands/linkcommands.h"
#include "app/commands/storycommands.h"
#include "app/widgets/controls.h"
#include "app/widgets/plaintext.h"
#include "core/base/tr.h"
#include "core/edits/clip.h"
#include "core/edits/links.h"
#include "core/mod/event.h"
#include "core/mod/labels.h"
#include "core/mod/parts.h"

#include <QMenu>

namespace itomaki {

bool OutlineDrop::makesSense(const Snapshot &snapshot) const
{
    if (part == target || pieceAt(snapshot, part).isNull())
        return false;
    if (part.step() || target.step())
        return target.step().has_value() && (!part.step() || part.file == target.file);
    return target.isNull()
        ? !above.isNull()
        : !pieceAt(snapshot, target).isNull() && snapshot.document(target.file).kind() == Kind::Event;
}

void OutlineDrop::carryOut(Session &session, QWidget *window, QPoint globalPosition) const
{
    const Snapshot &snapshot = session.snapshot();
    if (part.step()) {
        moveRow(session, part.withKey({}), part.position().row, target.position().row);
        return;
    }
    QList<Address> links = linksTo(snapshot, part.file);
    if (target.isNull()) {
        removeLinks(session, links);
        return;
    }
    // Other ways to it stay.
    links.removeIf([&](const Address &link) { return partOf(snapshot, link) != above; });
    const QList<Address> sockets = target.step() ? QList{socketOf(target)} : socketsOf(snapshot, target.file);
    if (sockets.size() == 1) {
        linkTo(session, window, {sockets.first(), links}, part);
        return;
    }
    QMenu *menu = createPopup(window);
    for (const Address &socket : sockets) {
        const QString button = oneLine(Event(snapshot, socket.file).value(keys::option(socket.position().row).label));
        menu->addAction(
            withoutMnemonic(Tr::tr("%1 (%2)").arg(outcomeTitle(snapshot, socket), button.left(excerptLength))), window,
            [=, &session, moved = part] { linkTo(session, window, {socket, links}, moved); });
    }
    menu->popup(globalPosition);
}

} // namespace itomaki
