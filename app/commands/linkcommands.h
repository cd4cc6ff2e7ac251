#pragma once

#include "app/session/session.h"

class QMenu;
class QWidget;

/// Linking by hand, on the map and in the outline. Each is one undo step, and stays on the page.
namespace itomaki {

struct NewLink
{
    Address socket;          ///< As in wiring.h.
    QList<Address> replaces; ///< Links that go with it, since it is they that are being moved.
};

/// Says why if it cannot be done, and asks before it replaces a prize.
void linkTo(Session &session, QWidget *window, const NewLink &link, const Address &part);
/// Links to a new event or enemy, whose title it asks for.
void linkToNew(Session &session, QWidget *window, const NewLink &link, Kind kind);
/// What can be made at the end of a link.
void addNewPartActions(QMenu &menu, Session &session, QWidget *window, const NewLink &link);
void removeLinks(Session &session, const QList<Address> &links);
/// "Option A", "Option B: Failure"
QString outcomeTitle(const Snapshot &snapshot, const Address &socket);

} // namespace itomaki
