#include "app/commands/linkcommands.h"

#include "app/commands/storycommands.h"
#include "app/session/attempt.h"
#include "app/widgets/icons.h"
#include "app/widgets/plaintext.h"
#include "app/work/modaltask.h"
#include "core/base/tr.h"
#include "core/edits/links.h"
#include "core/edits/newparts.h"
#include "core/mod/event.h"
#include "core/mod/labels.h"
#include "core/mod/mystery.h"
#include "core/mod/paths.h"
#include "core/packs/members.h"
#include "core/schema/keys.h"

#include <QMenu>

namespace itomaki {
namespace {

/// Returns the part to link to, which it may have to make first.
using PartMaker = std::function<Address(Snapshot &)>;

void makeLink(Session &session, QWidget *window, const NewLink &link, const PartMaker &makePart)
{
    const auto prepare = [&](Snapshot &snapshot) {
        for (const Address &old : link.replaces)
            removeLink(snapshot, old);
        return makePart(snapshot);
    };
    Snapshot trial = session.snapshot();
    const Address part = prepare(trial);
    if (const Status possible = checkLink(trial, link.socket, part); !possible) {
        showError(window, Tr::tr("These two cannot be linked."), possible.message());
        return;
    }
    bool keeps = false;
    const std::optional<Displaced> displaced = displacedBy(trial, link.socket, part);
    if (displaced) {
        QStringList answers{Tr::tr("&Replace")};
        if (displaced->canBeKept)
            answers.prepend(Tr::tr("&Keep It as the Extra Result"));
        const int answer =
            ask(window, Tr::tr("Replace “%1”?").arg(displaced->label),
                link.socket.step() ? Tr::tr("A step has one event. The other stays in the mod.")
                                   : Tr::tr("The game keeps that in the very place that this link needs."),
                answers);
        if (answer < 0)
            return;
        keeps = displaced->canBeKept && answer == 0;
    }
    Address linked;
    const auto change = [&](Snapshot &edited) {
        linked = prepare(edited);
        return linkPart(edited, link.socket, linked, keeps);
    };
    // Endings are handed out one by one, and the plot is seldom whole meanwhile.
    const bool onlyGivesEnding = part.file == session.story().file() && !displaced && link.replaces.isEmpty();
    if (Snapshot after = session.snapshot(); !onlyGivesEnding && change(after) && !mayChangePlot(session, after))
        return;
    if (attemptEdit(session, window, Tr::tr("Link"), link.socket, change))
        session.setCurrent(linked);
}

} // namespace

void linkTo(Session &session, QWidget *window, const NewLink &link, const Address &part)
{
    makeLink(session, window, link, [&](Snapshot &snapshot) {
        // A random event that is dragged onto a mystery's step moves in.
        const Mystery mystery(snapshot, link.socket.file);
        if (canReach(snapshot, link.socket, part.file) || !mystery.exists() || !isMember(snapshot, part.file))
            return part;
        const Result<QString> moved = moveEvent(snapshot, part.file, mystery.file());
        return moved ? Address{*moved} : part;
    });
}

void linkToNew(Session &session, QWidget *window, const NewLink &link, Kind kind)
{
    if (const QString title = askForTitle(window, kind); !title.isEmpty())
        makeLink(session, window, link,
                 [&](Snapshot &snapshot) { return Address{createPart(snapshot, link.socket, kind, title)}; });
}

void addNewPartActions(QMenu &menu, Session &session, QWidget *window, const NewLink &link)
{
    menu.addAction(icon("event"), Tr::tr("New &Event..."), window,
                   [=, &session] { linkToNew(session, window, link, Kind::Event); });
    if (!leadsToKind(link.socket, Kind::Enemy))
        return;
    menu.addAction(icon("enemy"), Tr::tr("New E&nemy..."), window,
                   [=, &session] { linkToNew(session, window, link, Kind::Enemy); });
    const Mystery mystery(session.snapshot(), link.socket.file);
    for (int ending = 0; mystery.exists() && ending < keys::maxEndings; ++ending) {
        if (mystery.endings().contains(ending))
            continue;
        menu.addAction(icon("ending"), Tr::tr("New En&ding"), window,
                       [=, &session, part = mystery.address(keys::endingSection(ending))] {
                           linkTo(session, window, link, part);
                       });
        break;
    }
}

void removeLinks(Session &session, const QList<Address> &links)
{
    editPlot(session, Tr::tr("Unlink"), links.value(0), [&links](Snapshot &edited) {
        for (const Address &link : links)
            removeLink(edited, link);
    });
}

QString outcomeTitle(const Snapshot &snapshot, const Address &socket)
{
    const SeriesPosition position = socket.position();
    const QString option = Tr::tr("Option %1").arg(keys::capital(position.row));
    if (!Event(snapshot, socket.file).canFail(position.row))
        return option;
    return Tr::tr("%1: %2").arg(option, position.success == false ? Tr::tr("Failure") : Tr::tr("Success"));
}

} // namespace itomaki
